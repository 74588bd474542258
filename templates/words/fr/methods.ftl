# The methods that are drawn: rays, a strip, a tree of replies and a mirror line.
# activities.ftl says what phrases an activity has.

## A chart with rays. $crosses says whether some squares have a cross in place of a ray.

chart-rays-step-1 = { $crosses ->
        [yes] Les rayons et les croix marquent les cases **chaudes** : un coup mène à un rond.
       *[no] Sur un rayon, les cases sont **chaudes** : un coup mène au rond.
    }
chart-rays-step-2 = Cherche la case vide la plus proche du 0. Elle est **froide**. Fais un rond.
chart-rays-step-3 = { $crosses ->
        [yes] Marque chaque case qui mène à ton rond. Reviens à l’étape 2.
       *[no] Trace des rayons sur les cases qui y mènent. Reviens à l’étape 2.
    }
chart-rays-end = Sans coup à jouer, tu as gagné : la case a une croix.
chart-rays-why = Depuis un rond, tout coup mène à une case marquée, et de chaque case marquée où la partie continue, un coup mène à un rond.
chart-rays-teaching = Placez le rond suivant ensemble. Demandez : « Pourquoi aucun coup ne mène-t-il d’ici à un rond ? De quelles cases arrive-t-on ici ? »
chart-rays-hint-1 = Commence près du 0. Quelles cases n’ont pas encore de marque ?
chart-rays-hint-2 = { chart-hint-2 }
chart-rays-hint-3 = Marque toutes ces cases, jusqu’au bord, avant de faire le rond suivant.

## A strip in two colours

chart-strip-step-1 = { $reader ->
        [early] Tu peux sauter sur une case coloriée ? Fais une croix.
       *[young] Les cases coloriées sont **froides**. Un saut est un coup. Barre chaque case d’où l’on saute sur une case coloriée.
    }
chart-strip-step-2 = { $reader ->
        [early] Sinon, colorie la case. Elle est **froide**.
       *[young] Colorie la première case vide. Continue.
    }
chart-strip-end = { chart-rays-end }
chart-strip-why = Aucun saut ne mène d’une case coloriée à une autre, et de chaque croix où la partie continue, un saut mène à une case coloriée.
chart-strip-teaching = Faites ensemble la première case vide, avec le doigt. Demandez : « Où peut-on sauter d’ici ? Une de ces cases est-elle coloriée ? »
chart-strip-hint-1 = { chart-hint-1 }
chart-strip-hint-2 = Pose le doigt sur la première case vide. Où peux-tu sauter ?
chart-strip-hint-3 = Un seul saut vers une case coloriée, et c’est une croix. Si tous mènent à des croix, colorie.

## reply-tree

reply-tree-title = Et si… ?
reply-tree-aim = trouvent une réponse gagnante à chaque coup différent
reply-tree-prompt = { $reader ->
        [early] L’autre commence. Peux-tu toujours gagner ?
       *[young] L’autre commence. Les flèches montrent tout ce qu’il peut laisser de différent. Peux-tu toujours gagner ?
    }
reply-tree-by-marking = { $form ->
        [rows] Trace où tu coupes.
        [strip] Trace ton coup.
        [square] Trace ton coup.
        [track] Trace ton coup.
       *[piles] Barre ce que tu prends.
    }
reply-tree-by-writing = { answer-by-writing }
reply-tree-over = Si la partie est finie, tu as gagné.
reply-tree-alt = Un arbre. Départ : { $start }. Au bout des flèches : { $moves }.
reply-tree-conclusion = Oui. Tout coup depuis { the-square }{ $start } est l’un de ceux-ci ou son reflet, et tu gagnes après chacun. La position est donc froide.
reply-tree-teaching = Installez le départ pour de vrai, et jouez chaque flèche. Demandez : « Pouvais-je jouer autre chose ? Alors, qui gagne ? »
reply-tree-starter = { every-reply-starter }
reply-tree-hint-1 = Regarde un seul dessin. C’est à toi. Peux-tu gagner tout de suite ?
reply-tree-hint-2 = { every-reply-hint-2 }
reply-tree-hint-3 = Essaie les coups un par un. Finis la partie avec l’autre, et regarde qui gagne.

## mirror

mirror-title = Le miroir
mirror-aim = répondent à un coup en le copiant
mirror-prompt = { $form ->
        [ring] Le coup de l’autre est barré. Réponds de l’autre côté du trait : rends égaux les tas opposés.
       *[piles] L’autre a joué. // Réponds de l’autre côté du trait.
    }
mirror-alt = { CAP($start) }, avec un trait au milieu. Un coup d’un côté laisse { $to }.
mirror-reason = L’autre laisse { $to }. Fais pareil de l’autre côté, et laisse { $reply }.
mirror-conclusion = Les deux côtés sont de nouveau pareils : tu peux aussi copier le coup suivant. Tu n’es jamais le premier à être bloqué.
mirror-teaching = Posez un crayon entre deux moitiés pareilles. Demandez : « Comment sont les côtés après ton coup ? Peux-tu toujours le faire ? »
mirror-starter = Après mon coup, les deux côtés
mirror-hint-1 = Comment étaient les deux côtés avant le coup de l’autre ?
mirror-hint-2 = Peux-tu les rendre de nouveau pareils ?
mirror-hint-3 = Fais de ton côté exactement ce qu’a fait l’autre.

## A maze whose stones are pictures

maze-prompt-pictures = { $reader ->
        [early] Colorie un chemin de pierres froides. // Ne va pas en diagonale.
       *[young] Traverse en ne passant que sur des pierres **froides**, jamais en diagonale.
    }
