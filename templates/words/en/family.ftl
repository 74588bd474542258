# The wider family of games. games.ftl has the classics, and positions.ftl lists what a message may
# vary by. An `action` has no capital, and is used in "The move is to …" and before ", leaving …".

## Wythoff's cousins

connell-name = Connell’s game
connell-rule = { $form ->
        [square] Move the { piece } **left** or **down** by { $k }, { $twice }, { $thrice }… squares.
       *[piles] From **one** pile, take a multiple of { $k }: { $k }, { $twice }, { $thrice }…
    }

r-wythoff-name = From the larger pile
r-wythoff-rule = { $form ->
        [square] Move the { piece } left or down, so that its **larger** number falls. If they are equal, either may.
       *[piles] Take one or more from the **larger** pile. If they are equal, choose either.
    }

e-wythoff-name = More from the smaller
e-wythoff-rule = { $form ->
        [square] Or lower both its numbers, the **smaller** one by **more**. If the numbers are equal, any amounts will do.
       *[piles] Or take from both, with **more** from the **smaller** pile. If the piles are equal, any amounts will do.
    }

w-wythoff-name = Leave some behind
w-wythoff-rule = { $form ->
        [square] Or slide it **diagonally**, down and left, so that both its numbers stay **{ $least } or more**.
       *[piles] Or take the **same** number from **both**, leaving **at least { $least }** in each.
    }
w-wythoff-secret = **The rule:** after { $least } and { $least }, the gaps go 1, 2, 3…, and each pair starts with the
    smallest number not yet used.{ $least ->
        [1] { "" }
       *[other] { " " }Two equal piles of fewer than { $least } are cold too.
    }

f-wythoff-name = Keep the quotient
t-wythoff-name = Nearly keep the quotient
t-wythoff-note = Before a move on both, work out **larger ÷ smaller**, and drop any remainder. Work it out
    again afterwards. { $slack ->
        [0] It must stay the **same**. From (5, 4), which gives 1, you may leave (4, 3), but not (2, 1), which gives 2.
        [1] It may go up by **1**, but no more. From (5, 3), which gives 1, you may leave (4, 2), but not (3, 1), which gives 3.
       *[other] It may go up by **{ $slack }**, but no more.
    }

st-wythoff-name = Uneven shares
st-wythoff-rule = { $form ->
        [square] Or move it **both** left and down. The longer distance
       *[piles] Or take from **both** piles. The larger amount
    } may be at most { $times ->
        [1] the smaller
       *[other] **{ $times } times** the smaller
    }{ $more ->
        [0] .
       *[other] , **plus { $more }**.
    }
st-wythoff-secret = **The rule:** each pair starts with the smallest number not yet used. In the nth pair, the other is
    { $s } times that number, plus { $t } times n.

reflecting-queen-name = The bouncing queen
reflecting-queen-rule = { $form ->
        [square] If a diagonal move reaches the edge, it may **bounce** once, and slide on at a right angle.
       *[piles] If that empties a pile, you may then **share** what is left between the two.
    }
reflecting-queen-action = { $form ->
        [square] move { $amount } diagonally and bounce
       *[piles] take { $amount } from both piles and share the rest
    }

chromatic-nim-name = Chromatic Nim
chromatic-nim-rule = Or, if **neither** pile **ends** in a dot, take any amounts from **both**.
chromatic-nim-note = Always take from the end of a pile. The dots are on counters number { $heights }{ $more ->
        [yes] …
       *[no] .
    } With real counters, use a second colour for those.

end-wythoff-name = Both ends
end-wythoff-rule = Or take the **same** number from **both ends**.
end-wythoff-note = An empty pile goes, and the next pile becomes the end.

## Nim's cousins

moore-nim-name = Moore’s Nim
moore-nim-rule = Choose **up to { $k } piles**. Take one or more from each. The amounts may differ.
moore-nim-secret = **The rule:** split each pile into different powers of two (1, 2, 4, 8…). Leave
    each power a multiple of { $round } times. With just { $round } piles, that means making them
    equal. With fewer, take everything.

# For the rules that lean on Nim.
cold-in-nim = Numbers are cold in Nim if, when each is split into different powers of two (1, 2, 4,
    8…), every power comes an even number of times: 5, 5 and 0, say, or 1, 2 and 3.

exact-nim-name = Exact Nim
exact-nim-rule = Take any amounts from **exactly { $k } piles**. With fewer left, you cannot move.
exact-nim-secret = **The rule:** leave the { $equal } smallest piles equal. To do so, bring the
    { $k } largest down to the size of the smallest. If that one is empty, this wins at once.

slow-nim-name = Slow Nim
slow-nim-rule = Choose **{ $counts }** { $most ->
        [1] pile. Take just **one** counter from it.
       *[other] piles. Take just **one** counter from each.
    }
slow-nim-secret = **The rule:** leave all the piles even, or all the piles odd. Taking one from each
    odd pile will do it. Empty counts as even.

hypergraph-nim-name = Nim in groups
hypergraph-nim-rule = Choose a **group** that has no empty pile. Take one or more from **every** pile in it.
hypergraph-nim-note = Each line under the plates is a group, and has a dot under each of its piles. Counting from the
    left, the groups are piles { $groups }.
hypergraph-nim-secret = **The rule:** call two piles opposite if no group has both. Leave two
    opposite piles equal, and no other smaller. { idea-lowest-pair-mends }

antonim-name = Antonim
antonim-note = You may **never** make two piles **equal**, unless both are empty.
antonim-secret = **The rule** for three piles: add 1 to each, and play as in Nim, so that each power
    of two is used an even number of times. An empty pile counts as 1. When only one pile is left,
    take it. { cold-in-nim }
antonim-secret-couples = **The rule:** leave 1 and 2, 3 and 4, 5 and 6, and so on: an odd number and
    the next. If a pile is empty, take the other.

monotonic-nim-name = Staircase piles
monotonic-nim-note = No pile may become **smaller** than the pile on its **left**.
monotonic-nim-secret = **The rule:** pair the piles from the right, and find each pair’s difference.
    A pile left over counts whole. Treat those as piles in Nim: with two of them, make them equal.
    { cold-in-nim }
monotonic-nim-secret-sum = **The rule:** leave the first two piles adding up to the third.
    { idea-sum-mends }

nimhoff-name = Nimhoff
nimhoff-rule = { $form ->
        [square] Or move it both left and down, **{ $most } squares at most** in all.
       *[piles] Or take from **several** piles, **{ $most } counters at most** in all.
    }
nimhoff-rule-two = { $form ->
        [square] Or move it **one square diagonally**, down and left.
       *[piles] Or take **one** counter each from **two** piles.
    }
nimhoff-secret = **The rule:** divide each pile by { $h }. Leave remainders that add up to a
    multiple of { $h }, and quotients that are cold in Nim. { cold-in-nim }

josephus-nim-name = Weighted stones
josephus-nim-rule-first = Take from the **first** pile. Each of these weighs **1**.
josephus-nim-rule-second = Or take from the **second** pile. Each of these weighs **−2**.
josephus-nim-note = What you take must weigh **at most half** the total of both piles. **Total 0 or more:** take up to half the total from the
    first pile, or any number from the second. **Total below 0:** drop the sign, divide by 4, and take at least that many from the
    second. Piles of 1 and 5 weigh −9, and 9 ÷ 4 = 2¼, so take 3 or more.
josephus-nim-secret = **The rule:** find the largest of 0, 1, 3, 7, 15… that is no more than the
    first pile. Leave the first pile just that much larger than the second. If it is so already, the
    position is cold.
## Splitting

kayles-name = Kayles
kayles-rule-one = Knock out **one** pin.
kayles-rule-two = Or knock out **two** that touch.
# $sides is how many rows are left of that one.
kayles-action = knock out { $sides ->
        [0] the row of { $row }
        [1] { $pins } from the end of the row of { $row }
       *[other] { $pins } from inside the row of { $row }
    }
kayles-secret = **The rule** for one row: knock out the middle one or two, to leave two equal rows.
    Then copy each move in the other row. From other starts, count rows of 1 to 12 as 1, 2, 3, 1, 4,
    3, 2, 1, 4, 2, 6 and 4, and leave numbers that are cold in Nim. { cold-in-nim }

grundys-game-name = Grundy’s game
grundys-game-rule = Split one row into two rows of **different** lengths. Nothing is taken away.
grundys-game-secret = **The rule:** for rows up to 12, ignore those of 1, 2, 4, 7 and 10. Leave an
    even number of rows from 3, 6, 9 and 12, and an even number from 5, 8 and 11. Nobody knows a
    rule for all lengths.

cut-name = Cut
cut-rule = Split one row into **{ $parts }** rows. Nothing is taken away.
cut-action = split { $row } into { $parts }
cut-secret = **To remember:** two equal rows are cold, since you can copy each move in the other row.
cut-secret-halves = **The rule:** split a single row into two equal rows, with a row of 1 between
    them if it is odd. Then copy each move on the other side. From other starts, count rows of 1 to
    12 as 0, 1, 2, 3, 1, 4, 3, 2, 4, 5, 6 and 7, and leave numbers that are cold in Nim.
    { cold-in-nim }

empty-and-divide-name = Empty and divide
empty-and-divide-rule = **Throw** one pile away. **Split** the other into two piles. Neither may be empty.
empty-and-divide-action = keep the { $kept } and split it
empty-and-divide-secret = **The rule:** keep an even pile, and split it into two odd ones.

delete-nim-name = Delete Nim
delete-nim-rule = **Throw** one pile away. Take **one** off the other, and **split** the rest in two.
delete-nim-note = A pile may be empty: you may throw away an empty pile, or make one.
delete-nim-action = keep the { $kept }, take 1 and split the rest
delete-nim-secret = **The rule:** keep an odd pile, and leave two even ones. Empty counts as even.

## Numbers

fibonacci-nim-name = Fibonacci Nim
fibonacci-nim-rule = Take one or more, up to the **limit**. The new limit is **twice** what you took.
fibonacci-nim-note = The box shows the limit, which is never more than the pile. To make a start of your own, choose any
    pile, and a limit of one less.
fibonacci-nim-action = take { $amount }
fibonacci-nim-secret = **The rule:** write the pile as a sum of Fibonacci numbers (1, 2, 3, 5, 8, 13…), always using the
    largest that fits. Take the smallest part. If the limit does not allow that, the position is cold.

zeckendorf-game-name = Zeckendorf’s game
zeckendorf-game-rule-neighbours = Take one from each of two bins **side by side**. Put one in the **next** bin up.
zeckendorf-game-rule-small = Or trade **1 + 1** for 2, or **2 + 2** for 1 + 3.
zeckendorf-game-rule-twins = Or take **two** from the bin for 3, or from a later one. Move one up a bin, and the other down two.
zeckendorf-game-note = Each counter is worth the number under its bin. We write four 1s and a 3 as 4 × 1 + 3.
zeckendorf-game-hole = A counter that goes beyond the bin for { $most } **vanishes**.
zeckendorf-game-position = { $count ->
        [0] nothing
       *[other] { $sum }
    }
zeckendorf-game-action = trade { $given } for { $got }
zeckendorf-game-secret = **To remember:** from three or more 1s and nothing else, the second player
    can always win. The proof does not say how. From seven 1s, go second, and always leave one of
    these: 4 × 1 + 3; 1 + 2 + 2 + 2; 1 + 3 + 3; or 2 + 5, which ends the game.

divisors-name = Divisors
divisors-rule = Cross out one number, and **all its multiples**: those in its times table.
divisors-action = cross out { $number }{ $count ->
        [1] { "" }
        [2] { " " }and its multiple
       *[other] { " " }and its multiples
    }
divisors-secret = **To remember:** a new game is the divisors of one number, without 1, and the
    first player can always win it. If the number has just two different prime factors, it is Chomp
    in disguise. From the divisors of 12, 24 or 48, cross out the largest. Then always leave as many
    of 2, 4, 8… as of 3, 6, 12…

## Coins and chocolate

sliding-coins-name = Sliding coins
sliding-coins-rule = Slide one coin **towards 0**, as far as you like. It may not land on a coin, or **pass** one.
sliding-coins-secret = **The rule:** { $piles ->
        [2] leave the two coins side by side.
       *[other] pair the coins from the right, and count the empty squares inside each pair. For a coin left over, count those
            to its left. Treat the counts as piles in Nim: with two of them, make them equal.
            { cold-in-nim }
    }
coins-action = move the coin on { $from } to { $to }

welter-name = Welter’s game
welter-rule = Move one coin to any **empty** square **nearer 0**. It may jump over other coins.
welter-secret = **The rule:** { $piles ->
        [2] leave the coins on an even square and the one after it.
        [3] add 1 to each of the three squares, and leave numbers that are cold in Nim.
            { cold-in-nim }
       *[other] with four coins, leave squares whose numbers are cold in Nim.
            { cold-in-nim }
    }

diet-chomp-name = Diet Chomp
diet-chomp-rule = Bite one square. All **above** it and to its **right** go too. Eat **{ $most } at most**.

chocolate-name = The stepped bar
chocolate-rule-down = Snap the bar from **top to bottom**. Eat the side with no poison.
chocolate-rule-across = Or snap it from **side to side**, and eat the top.
chocolate-note = A bar’s numbers are the squares **left** of the poison, the rows **up** from the bottom one, and the columns to the
    **right**. It steps up every { $step ->
        [1] column.
       *[other] { $step } columns.
    }
chocolate-action = snap { $count } { $side ->
        [top] { $count ->
            [1] row
           *[other] rows
        } off the top
       *[other] { $count ->
            [1] column
           *[other] columns
        } off the { $side }
    }
chocolate-secret = **The rule:** leave a bar whose three numbers are cold in Nim. A snap on the right can lower the
    top too, so count again after it. { cold-in-nim }
chocolate-secret-flat = **The rule:** when you can, leave a flat bar with the poison in the middle.
    Then copy each move on the other side.

## Graphs

graph-order = We list the piles in this order: { $places }.
graph-part = { $amount } from { $place }

grim-name = Grim
grim-rule = Choose a dot that has a line. Rub out **every line** that touches it.
grim-position = { $count ->
        [0] no lines
        [1] the line { $lines }
       *[other] the lines { $lines }
    }
grim-action = choose dot { $dot }
grim-secret = **The rule:** count unbroken chains of 1 to 12 lines as 1, 2, 0, 1, 2, 3, 1, 2, 3, 4,
    0 and 3, and leave numbers that are cold in Nim. { cold-in-nim }

graph-nim-name = Nim on a graph
graph-nim-rule = Choose a **dot**. Take any counters from the lines that **meet** there, at least one in all.

tree-nim-name = Nim on a tree
tree-nim-rule = Take one or more from **one** pile. A pile in the **middle** must wait until **at most one** of the piles
    joined to it has counters.
tree-nim-secret = **To remember:** when you can, leave just two equal piles, or just two equal ends
    with a different number in the middle. { idea-equal-ends-mends }
