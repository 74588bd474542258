# The methods that are drawn: rays, a strip, a tree of replies and a mirror line.
# activities.ftl says what phrases an activity has.

## A chart with rays. $crosses says whether some squares have a cross in place of a ray.

chart-rays-step-1 = { $crosses ->
        [yes] Los rayos y las cruces marcan casillas **calientes**: llegan a un círculo.
       *[no] Las casillas de un rayo son **calientes**: llegan al círculo.
    }
chart-rays-step-2 = Busca la casilla vacía más cercana al 0. Es **fría**. Ponle un círculo.
chart-rays-step-3 = { $crosses ->
        [yes] Marca cada casilla que llega a tu círculo. Vuelve al paso 2.
       *[no] Traza rayos por las casillas que llegan a él. Vuelve al paso 2.
    }
chart-rays-end = Si no hay jugada, has ganado: eso lleva una cruz.
chart-rays-why = Toda jugada desde un círculo lleva a una casilla marcada, y desde cada casilla marcada en la que el juego sigue hay alguna jugada a un círculo.
chart-rays-teaching = Pongan juntos el siguiente círculo. Pregunta: «¿Por qué desde aquí no se llega a ningún círculo? ¿Desde qué casillas se llega aquí?».
chart-rays-hint-1 = Empieza cerca del 0. ¿Qué casillas no tienen marca todavía?
chart-rays-hint-2 = { chart-hint-2 }
chart-rays-hint-3 = Marca todas esas casillas, hasta el borde, antes de poner otro círculo.

## A strip in two colours

chart-strip-step-1 = { $reader ->
        [early] ¿Saltas a una casilla coloreada? Pon una cruz.
       *[young] Las casillas coloreadas son **frías**. Un salto es una jugada. Pon una cruz en cada casilla que salta a una coloreada.
    }
chart-strip-step-2 = { $reader ->
        [early] Si no, coloréala. Es **fría**.
       *[young] Colorea la primera casilla vacía. Repite.
    }
chart-strip-end = { chart-rays-end }
chart-strip-why = Ningún salto lleva de una casilla coloreada a otra, y desde cada cruz en la que el juego sigue hay algún salto a una coloreada.
chart-strip-teaching = Hagan juntos la primera casilla vacía, con el dedo. Pregunta: «¿Adónde puedes saltar desde aquí? ¿Alguna está coloreada?».
chart-strip-hint-1 = { chart-hint-1 }
chart-strip-hint-2 = Pon el dedo en la primera casilla vacía. ¿Adónde puedes saltar?
chart-strip-hint-3 = Para poner cruz, basta un salto a una casilla coloreada. Si todos caen en cruces, coloréala.

## reply-tree

reply-tree-title = ¿Y si…?
reply-tree-aim = buscan una respuesta ganadora a cada jugada distinta
reply-tree-prompt = { $reader ->
        [early] Empieza tu rival. ¿Puedes ganar siempre?
       *[young] Empieza tu rival. Las flechas muestran cada cosa distinta que puede dejar. ¿Puedes ganar siempre?
    }
reply-tree-by-marking = { $form ->
        [rows] Marca dónde divides.
        [strip] Dibuja tu jugada.
        [square] Dibuja tu jugada.
        [track] Dibuja tu jugada.
       *[piles] Tacha lo que quitas.
    }
reply-tree-by-writing = { answer-by-writing }
reply-tree-over = Si la partida terminó, has ganado.
reply-tree-alt = Un árbol. Parte de { $start }, y sus flechas llevan a { $moves }.
reply-tree-conclusion = Sí. Toda jugada desde { $start } es una de estas o su reflejo, y tras cada una ganas. Así que la posición es fría.
reply-tree-teaching = Monta la posición inicial y juega cada flecha. Pregunta: «¿Podía haber hecho otra cosa? Entonces, ¿quién gana?».
reply-tree-starter = { every-reply-starter }
reply-tree-hint-1 = Mira un dibujo. Ahí te toca a ti. ¿Puedes ganar ya?
reply-tree-hint-2 = { every-reply-hint-2 }
reply-tree-hint-3 = Prueba las jugadas una a una. Sigue la partida con tu rival y mira quién gana.

## mirror

mirror-title = El espejo
mirror-aim = responden a una jugada copiándola
mirror-prompt = { $form ->
        [ring] La jugada de tu rival está tachada. Responde al otro lado de la línea: iguala los montones opuestos.
       *[piles] Tu rival ya ha jugado. // Responde al otro lado de la línea.
    }
mirror-alt = { CAP($start) }, con una línea por el medio. Una jugada en un lado deja { $to }.
mirror-reason = Tu rival deja { $to }. Haz lo mismo al otro lado y deja { $reply }.
mirror-conclusion = Los dos lados vuelven a ser iguales, así que también puedes copiar la jugada siguiente. Nunca te quedas sin jugada antes que tu rival.
mirror-teaching = Pon un lápiz entre dos mitades iguales. Pregunta: «¿Cómo quedan los lados tras tu jugada? ¿Puedes hacerlo siempre?».
mirror-starter = Tras mi jugada, los dos lados
mirror-hint-1 = ¿Cómo eran los dos lados antes de que jugara tu rival?
mirror-hint-2 = ¿Puedes hacer que vuelvan a ser iguales?
mirror-hint-3 = Haz en tu lado justo lo que hizo tu rival.

## A maze whose stones are pictures

maze-prompt-pictures = { $reader ->
        [early] Pisa solo piedras frías. Coloréalas. // No vayas en diagonal.
       *[young] Cruza el laberinto pisando solo piedras **frías**. No vayas en diagonal.
    }
