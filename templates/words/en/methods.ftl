# The methods that are drawn: rays, a strip, a tree of replies and a mirror line.
# activities.ftl says what phrases an activity has.

## A chart with rays. $crosses says whether some squares have a cross in place of a ray.

chart-rays-step-1 = { $crosses ->
        [yes] Rays and crosses mark the **hot** squares. They can move to a ring.
       *[no] Squares on a ray are **hot**. They can move to the ring.
    }
chart-rays-step-2 = Ring the empty square that is nearest to 0. It is **cold**.
chart-rays-step-3 = { $crosses ->
        [yes] Mark every square that can move to your ring. Repeat from step 2.
       *[no] Draw rays through the squares that can move to it. Repeat from step 2.
    }
chart-rays-end = Where no move is left, you have won: that has a cross.
chart-rays-why = Every move from a ring lands on a marked square, and from every marked square where play goes on some move leads to a ring.
chart-rays-teaching = Do the next ring together. Ask: “Why can no move from here reach a ring? Which squares can move to here?”
chart-rays-hint-1 = Start near the 0 corner. Which squares have no mark yet?
chart-rays-hint-2 = { chart-hint-2 }
chart-rays-hint-3 = Mark all of those squares, right to the edge, before you draw the next ring.

## A strip in two colours

chart-strip-step-1 = { $reader ->
        [early] Can you hop to a shaded square? Draw a cross.
       *[young] Shaded squares are **cold**. A hop is one move. Cross every square that can hop to a shaded one.
    }
chart-strip-step-2 = { $reader ->
        [early] If not, shade it. It is **cold**.
       *[young] Shade the first empty square. Repeat.
    }
chart-strip-end = { chart-rays-end }
chart-strip-why = No hop leads from one shaded square to another, and from every cross where play goes on some hop leads to a shaded square.
chart-strip-teaching = Do the first empty square together, with a finger. Ask: “Where can you hop from here? Is any of those shaded?”
chart-strip-hint-1 = { chart-hint-1 }
chart-strip-hint-2 = Put your finger on the first empty square. Where can you hop from it?
chart-strip-hint-3 = One hop to a shaded square is enough for a cross. If every hop lands on a cross, shade it.

## reply-tree

reply-tree-title = What if?
reply-tree-aim = find a winning reply to each different move
reply-tree-prompt = { $reader ->
        [early] Your partner goes first. Can you win each time?
       *[young] Your partner goes first. The arrows show each different thing they can leave. Can you win every time?
    }
reply-tree-by-marking = { $form ->
        [rows] Draw where you split.
        [strip] Draw your move.
        [square] Draw your move.
        [track] Draw your move.
       *[piles] Cross out what you take.
    }
reply-tree-by-writing = { answer-by-writing }
reply-tree-over = If the game is over, you have won.
reply-tree-alt = A tree. It starts from { $start }, and its arrows lead to { $moves }.
reply-tree-conclusion = Yes. Any move from { $start } is one of these or its mirror image, and you win after each. So it is cold.
reply-tree-teaching = Set out the start with real pieces, and play each arrow. Ask: “Could I have done anything else? So who wins?”
reply-tree-starter = { every-reply-starter }
reply-tree-hint-1 = Look at one picture. It is your turn there. Can you win at once?
reply-tree-hint-2 = { every-reply-hint-2 }
reply-tree-hint-3 = Try each move in turn. Play on with your partner, and see who wins.

## mirror

mirror-title = The mirror
mirror-aim = answer a move by copying it
mirror-prompt = { $form ->
        [ring] Your partner’s move is crossed out. Answer on the other side of the line, so that opposite piles match.
       *[piles] Your partner has moved. // Answer on the other side of the line.
    }
mirror-alt = { CAP($start) }, with a line through the middle. A move on one side leaves { $to }.
mirror-reason = Your partner leaves { $to }. Do the same on the other side, and leave { $reply }.
mirror-conclusion = The two sides match again, so you can copy the next move too. You never run out of moves first.
mirror-teaching = Lay a pencil between two matching halves. Ask: “What do the sides look like after your move? Can you always do that?”
mirror-starter = After my move, the two sides
mirror-hint-1 = What did the two sides look like before your partner moved?
mirror-hint-2 = Can you make them match again?
mirror-hint-3 = Do just what your partner did, on your side.

## A maze whose stones are pictures

maze-prompt-pictures = { $reader ->
        [early] Step only on cold stones. Colour your path. // Go up, down, left or right.
       *[young] Cross the maze, stepping only on **cold** stones. Go up, down, left or right.
    }
