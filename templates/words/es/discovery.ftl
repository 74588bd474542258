# The activities that turn a game's idea into a lesson, and what the guide says of the ladder.
# activities.ftl says what phrases an activity has.

## say-it

say-it-title = Di el secreto
say-it-aim = enuncian lo que han descubierto
say-it-prompt = Escribe, de menor a mayor, { $form ->
        [square] las casillas **frías**
        [pile] los números **fríos**
        [track] los números **fríos**
       *[other] las posiciones **frías**
    } que has encontrado.
say-it-reason = Hasta aquí se ha encontrado: { $cold }.
say-it-teaching = Reúne las posiciones frías en la pizarra. Pregunta: «¿Qué le dirías a una amiga,
    en una frase?». Que la clase compruebe cada frase con la lista.
say-it-starter = Para ganar, dejo
say-it-hint-1 = { idea-search-hint-1 }
say-it-hint-2 = { idea-search-hint-2 }
say-it-hint-3 = { idea-search-hint-3 }

## why

why-title = ¿Por qué funciona?
why-aim = explican por qué gana contra cualquier jugada
why-prompt = Dejas { $start }. Una amiga dice: «Aún puedo ganar». Muestra que tienes respuesta para **cada**
    jugada.
why-prompt-breaks = { $reader ->
        [older] Dejas una posición fría. ¿Por qué tu rival **nunca** puede dejar otra?
       *[young] Dejas el patrón. ¿Por qué **cualquier** jugada lo rompe?
    }
why-prompt-mends = { $reader ->
        [older] ¿Por qué tú **siempre** puedes dejar una después?
       *[young] ¿Cómo puedes arreglarlo **siempre**?
    }
why-starter = Si deja
why-starter-breaks = Una jugada solo puede
why-starter-mends = Entonces yo
why-conclusion = { $ending ->
        [wins] Así siempre tienes una jugada, y la partida no puede durar para siempre: ganas.
       *[loses] Así la última jugada nunca es tuya, y la partida no puede durar para siempre: ganas.
    }
why-teaching = Haz de quien duda. Di: «¿Y si hago esto otro?». Sigue hasta que hayan cubierto todas
    las jugadas.
why-hint-1 = Prepara una posición fría y prueba tres jugadas distintas. ¿Qué cambia cada vez?
why-hint-2 = ¿Qué puede cambiar una jugada, y qué tiene que dejar igual?
why-hint-3 = Busca la respuesta a cada una de tus tres jugadas. ¿Qué tienen en común las respuestas?
why-hint-1-moves = Anota todas las jugadas de tu amiga. Ve en orden para no olvidar ninguna.
why-hint-2-moves = { $ending ->
        [wins] ¿Después de cuáles puedes ganar enseguida?
       *[loses] ¿Después de cuáles puedes dejarle solo la última jugada?
    }
why-hint-3-moves = Después de cada una de las demás, busca una posición fría menor que dejar.
why-reply-finish = Tras { $moves }, { $ending ->
        [wins] termina la partida.
       *[loses] tu rival ha perdido.
    }
why-reply-leave = Tras { $moves }, deja { $to }.

## rematch

rematch-title = La revancha
rematch-aim = usan su descubrimiento en una partida real
rematch-prompt = { $reader ->
        [early] Empiezas tú. ¡Gana esta partida!
       *[young] Empiezas tú. Piensa tu jugada, ¡y a ganar!
    }{ $marked ->
        [yes] { " " }Marca tu primera jugada.
       *[no] { " " }¿Qué vas a dejar?
    }
rematch-teaching = Juegan dos veces, empezando una vez cada uno. Observa la primera jugada: muestra
    quién lo ha entendido.
rematch-starter = Voy a dejar
rematch-hint-1 = { idea-search-hint-1 }
rematch-hint-2 = { idea-search-hint-2 }
rematch-hint-3 = { idea-search-hint-3 }

## Where a lesson's own positions leap

guide-leap = **Un salto:** { $position } necesita { $count } posiciones frías que la hoja no ha
    encontrado. Si los alumnos no las conocen, empieza por { $first }.
guide-leap-far = **Un salto:** { $position } queda demasiado lejos para resolverlo jugada a jugada;
    los alumnos necesitarán una regla.
