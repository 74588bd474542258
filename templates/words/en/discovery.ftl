# The activities that turn a game's idea into a lesson, and what the guide says of the ladder.
# activities.ftl says what phrases an activity has.

## play, from one start

play-prompt-one = { $reader ->
        [early] Play this game three times. Mark who wins.
       *[young] Play this game four times. Take turns to go first, and tally who wins.
    }
play-prompt-pencil = { $form ->
        [square] Play with a pencil. Draw each move as an arrow.
        [track] Play with a pencil. Draw each move as an arrow.
        [rows] Play with a pencil. Draw a line where you split.
        [strip] Play with a pencil. Cross out a coin, and draw it where it lands.
       *[piles] Play with a pencil. Cross out what you take.
    } Take turns to go first.
play-won = Winner: { $choice }
play-any-tally = Any tally is right. { $count ->
        [1] With best play, the winner is { $winners }.
       *[other] With best play, the winners are { $winners }.
    }

## say-it

say-it-title = Say the secret
say-it-aim = state what they have found
say-it-prompt = Write the **cold** { $form ->
        [square] squares
        [pile] numbers
        [track] numbers
       *[other] starts
    } that you have found, smallest first.
say-it-reason = The sheet has found { $cold }.
say-it-teaching = Collect the cold positions on the board. Ask: “What would you tell a friend, in one sentence?”
    Let the class test each sentence against the list.
say-it-starter = To win, I leave
say-it-hint-1 = { idea-search-hint-1 }
say-it-hint-2 = { idea-search-hint-2 }
say-it-hint-3 = { idea-search-hint-3 }

## why

why-title = Why does it work?
why-aim = explain why it wins against every move
why-prompt = You leave { $start }. A friend says, “I can still win.” Show that you can answer **every** move.
why-prompt-breaks = { $reader ->
        [older] You leave a cold position. Why can your opponent **never** leave another?
       *[young] You leave the pattern. Why does **every** move spoil it?
    }
why-prompt-mends = { $reader ->
        [older] Why can you then **always** leave one?
       *[young] How can you **always** put it right?
    }
why-starter = If they leave
why-starter-breaks = A move can only
why-starter-mends = Then I
why-conclusion = { $ending ->
        [wins] So you always have a move to make, and the game cannot go on for ever: you win.
       *[loses] So the last move is never yours, and the game cannot go on for ever: you win.
    }
why-teaching = Play the doubter. Say: “What if I do this instead?” Go on until they have covered every move.
why-hint-1 = Set out one cold start, and try three different moves from it. What has changed each time?
why-hint-2 = What can one move change, and what must it leave alone?
why-hint-3 = After each of your three moves, find the reply. What do the replies have in common?
why-hint-1-moves = List every move that your friend could make. Work in order, so that you miss none.
why-hint-2-moves = { $ending ->
        [wins] After which of them can you win at once?
       *[loses] After which of them can you leave your friend only the last move?
    }
why-hint-3-moves = After each of the others, look for a smaller cold start to leave.
why-reply-finish = After { $moves }, { $ending ->
        [wins] finish the game.
       *[loses] they have lost.
    }
why-reply-leave = After { $moves }, leave { $to }.

## rematch

rematch-title = Rematch
rematch-aim = put the discovery to use in a real game
rematch-prompt = { $reader ->
        [early] You go first. Win this game!
       *[young] You go first. Plan your move, then play and win!
    }{ $marked ->
        [yes] { " " }Mark your first move.
       *[no] { " " }What will you leave?
    }
rematch-teaching = Pairs play it twice, each going first once. Watch the first move: it shows who has understood.
rematch-starter = I will leave
rematch-hint-1 = { idea-search-hint-1 }
rematch-hint-2 = { idea-search-hint-2 }
rematch-hint-3 = { idea-search-hint-3 }

## ratio, where its name is kept for the teacher to tell

ratio-predict-found = **Predict.** { $a ->
        [1] Multiply a pair’s number by what they close in on, and round down.
       *[other] Take { $less } from what they close in on, multiply by a pair’s number, and round down.
    } Try pairs 3 and 4: what do you get, and how do you get the other number? Now find these.
ratio-name-later = When they have finished, tell them: “{ ratio-name }”

## Where a lesson's own positions leap

guide-leap = **A leap:** { $position } needs { $count } cold positions that the sheet has not found. If pupils
    have not met them, start with { $first }.
guide-leap-far = **A leap:** { $position } is too far to work out move by move, so pupils will need a rule.
