# The activities that turn a game's idea into a lesson, and what the guide says of the ladder.
# activities.ftl says what phrases an activity has.

## say-it

say-it-title = Dis le secret
say-it-aim = énoncent ce qu’ils ont trouvé
say-it-prompt = Écris tes { $form ->
        [square] cases **froides**
        [pile] nombres **froids**
        [track] nombres **froids**
       *[other] départs **froids**
    }, dans l’ordre croissant.
say-it-reason = La fiche a fait trouver { $cold }.
say-it-teaching = Rassemblez les départs froids au tableau. Demandez : « Que dirais-tu à un ami, en
    une phrase ? » La classe vérifie chaque phrase sur la liste.
say-it-starter = Pour gagner, je laisse
say-it-hint-1 = { idea-search-hint-1 }
say-it-hint-2 = { idea-search-hint-2 }
say-it-hint-3 = { idea-search-hint-3 }

## why

why-title = Pourquoi ça marche ?
why-aim = expliquent pourquoi cela gagne contre tous les coups
why-prompt = Tu laisses { $start }. Un ami dit : « Je peux encore gagner. » Montre que tu as une
    réponse à **chaque** coup.
why-prompt-breaks = { $reader ->
        [older] Tu laisses un départ froid. Pourquoi ton adversaire ne peut-il **jamais** en laisser
            un autre ?
       *[young] Tu suis ton secret. Pourquoi **chaque** coup de l’autre casse-t-il ce que tu
            laisses ?
    }
why-prompt-mends = { $reader ->
        [older] Pourquoi peux-tu ensuite **toujours** en laisser un ?
       *[young] Comment peux-tu **toujours** le réparer ?
    }
why-starter = S’il laisse
why-starter-breaks = Un coup peut seulement
why-starter-mends = Alors je
why-conclusion = { $ending ->
        [wins] Tu as donc toujours un coup à jouer, et la partie ne peut pas durer sans fin : tu
            gagnes.
       *[loses] Le dernier coup n’est donc jamais le tien, et la partie ne peut pas durer sans fin :
            tu gagnes.
    }
why-teaching = Jouez celui qui doute. Dites : « Et si je fais plutôt ceci ? » Continuez jusqu’à ce
    que tous les coups soient traités.
why-hint-1 = Installe un départ froid, et essaie trois coups différents. Qu’est-ce qui change à
    chaque fois ?
why-hint-2 = Que peut changer un coup, et que doit-il laisser tel quel ?
why-hint-3 = Trouve la réponse à chacun de tes trois coups. Qu’ont ces réponses en commun ?
why-hint-1-moves = Fais la liste de tous les coups de ton ami. Va dans l’ordre, pour n’en oublier
    aucun.
why-hint-2-moves = { $ending ->
        [wins] Après lesquels peux-tu gagner tout de suite ?
       *[loses] Après lesquels peux-tu ne lui laisser que le dernier coup ?
    }
why-hint-3-moves = Après chacun des autres, cherche un départ froid plus petit à laisser.
why-reply-finish = Après { $moves }, { $ending ->
        [wins] termine la partie.
       *[loses] l’autre a perdu.
    }
why-reply-leave = Après { $moves }, laisse { $to }.

## rematch

rematch-title = La revanche
rematch-aim = utilisent leur découverte dans une vraie partie
rematch-prompt = { $reader ->
        [early] Tu commences. Gagne cette partie !
       *[young] Tu commences. Prépare ton coup, puis joue et gagne !
    }{ $marked ->
        [yes] { " " }Marque ton premier coup.
       *[no] { " " }Que vas-tu laisser ?
    }
rematch-teaching = Les élèves jouent deux fois, en commençant chacun une fois. Observez le premier
    coup : il montre qui a compris.
rematch-starter = Je vais laisser
rematch-hint-1 = { idea-search-hint-1 }
rematch-hint-2 = { idea-search-hint-2 }
rematch-hint-3 = { idea-search-hint-3 }

## Where a lesson's own positions leap

guide-leap = **Un saut :** { $position } demande { $count } départs froids que la fiche n’a pas fait
    trouver. Si les élèves ne les connaissent pas, commencez par { $first }.
guide-leap-far = **Un saut :** { $position } est trop loin pour se résoudre coup par coup ; il
    faudra une méthode aux élèves.
