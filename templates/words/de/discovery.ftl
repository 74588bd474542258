# The activities that turn a game's idea into a lesson, and what the guide says of the ladder.
# activities.ftl says what phrases an activity has.

## say-it

say-it-title = Verrate das Geheimnis
say-it-aim = formulieren ihre Entdeckung
say-it-prompt = Schreibe deine **kalten** { $form ->
        [square] Felder
        [pile] Zahlen
        [track] Zahlen
       *[other] Stellungen
    } auf, von klein nach groß.
say-it-reason = Bisher gefunden: { $cold }.
say-it-teaching = Sammeln Sie die kalten Stellungen an der Tafel. Fragen Sie: „Was würdest du einem
    Freund sagen, in einem Satz?“ Die Klasse prüft jeden Satz an der Liste.
say-it-starter = Um zu gewinnen, hinterlasse ich
say-it-hint-1 = { idea-search-hint-1 }
say-it-hint-2 = { idea-search-hint-2 }
say-it-hint-3 = { idea-search-hint-3 }

## why

why-title = Warum klappt das?
why-aim = begründen den Sieg gegen jeden Zug
why-prompt = Du hinterlässt { $start }. Ein Freund sagt: „Ich kann noch gewinnen.“ Zeige, dass du
    auf **jeden** Zug eine Antwort hast.
why-prompt-breaks = { $reader ->
        [older] Du hinterlässt eine kalte Stellung. Warum kann dein Partner **nie** eine andere
            hinterlassen?
       *[young] Du hinterlässt das Muster. Warum macht **jeder** Zug es kaputt?
    }
why-prompt-mends = { $reader ->
        [older] Warum kannst du danach **immer** eine hinterlassen?
       *[young] Wie kannst du es **immer** reparieren?
    }
why-starter = Hinterlässt er
why-starter-breaks = Ein Zug kann nur
why-starter-mends = Dann kann ich
why-conclusion = { $ending ->
        [wins] Du hast also immer einen Zug, und das Spiel kann nicht ewig dauern: Du gewinnst.
       *[loses] Du machst also nie den letzten Zug, und das Spiel kann nicht ewig dauern: Du
            gewinnst.
    }
why-teaching = Zweifeln Sie. Sagen Sie: „Und wenn ich stattdessen so ziehe?“ Machen Sie weiter, bis
    jeder Zug bedacht ist.
why-hint-1 = Baue eine kalte Stellung auf und probiere drei verschiedene Züge. Was ändert sich jedes
    Mal?
why-hint-2 = Was kann ein Zug ändern, und was muss er gleich lassen?
why-hint-3 = Finde die Antwort auf jeden deiner drei Züge. Was haben die Antworten gemeinsam?
why-hint-1-moves = Zähle alle Züge deines Freundes auf. Gehe der Reihe nach vor, damit keiner fehlt.
why-hint-2-moves = { $ending ->
        [wins] Nach welchen kannst du sofort gewinnen?
       *[loses] Nach welchen kannst du ihm nur noch den letzten Zug lassen?
    }
why-hint-3-moves = Suche nach jedem anderen Zug eine kleinere kalte Stellung, die du hinterlassen
    kannst.
why-reply-finish = Nach { $moves }: { $ending ->
        [wins] Beende das Spiel.
       *[loses] Dein Partner hat verloren.
    }
why-reply-leave = Nach { $moves }: Hinterlasse { $to }.

## rematch

rematch-title = Revanche
rematch-aim = nutzen ihre Entdeckung in einer echten Partie
rematch-prompt = { $reader ->
        [early] Du fängst an. Gewinne dieses Spiel!
       *[young] Du fängst an. Plane deinen Zug, spiele und gewinne!
    }{ $marked ->
        [yes] { " " }Markiere deinen ersten Zug.
       *[no] { " " }Was hinterlässt du?
    }
rematch-teaching = Gespielt wird zweimal, jeder fängt einmal an. Achten Sie auf den ersten Zug: Er
    zeigt, wer es verstanden hat.
rematch-starter = Ich hinterlasse
rematch-hint-1 = { idea-search-hint-1 }
rematch-hint-2 = { idea-search-hint-2 }
rematch-hint-3 = { idea-search-hint-3 }

## Where a lesson's own positions leap

guide-leap = **Ein Sprung:** { $position } braucht { $count } kalte Stellungen, die auf dem Blatt
    noch nicht gefunden wurden. Sind sie neu für die Klasse, beginnen Sie mit { $first }.
guide-leap-far = **Ein Sprung:** { $position } lässt sich nicht mehr Zug für Zug lösen; die
    Lernenden brauchen eine Regel.
