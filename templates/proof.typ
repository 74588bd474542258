// What the proofs are written with.

// Mathematics, with the words that a screen reader says for it.
#let m(spoken, equation) = math.equation(
  alt: spoken,
  block: equation.block,
  equation.body,
)

// A paragraph that opens with what it sets out to show.
#let step(claim, body) = par[#strong(claim) #body]
