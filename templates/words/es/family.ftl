# The wider family of games. An `action` is an infinitive with no capital. Since `step` adds "y dejar …",
# a move's second part goes in brackets and not after another "y".

## Wythoff's cousins

connell-name = El juego de Connell
connell-rule = { $form ->
        [square] Mueve { the-piece } { $k }, { $twice }, { $thrice }… casillas a la **izquierda** o hacia **abajo**.
       *[piles] Quita de **un** montón un múltiplo de { $k }: { $k }, { $twice }, { $thrice }…
    }

r-wythoff-name = Del montón mayor
r-wythoff-rule = { $form ->
        [square] Mueve { the-piece } a la izquierda o hacia abajo, reduciendo su número **mayor**. Si son iguales, cualquiera.
       *[piles] Quita una o más fichas del montón **mayor**. Si son iguales, de cualquiera.
    }

e-wythoff-name = Más del menor
e-wythoff-rule = { $form ->
        [square] O resta a sus dos números, pero **más** al **menor**. Si los números son iguales, resta lo que quieras.
       *[piles] O quita de ambos, pero **más** del **menor**. Si los montones son iguales, quita lo que quieras.
    }

w-wythoff-name = Deja algo
w-wythoff-rule = { $form ->
        [square] O mueve en **diagonal**, hacia abajo y a la izquierda, dejando ambos números en **{ $least } o más**.
       *[piles] O quita la **misma** cantidad de **ambos**, dejando **al menos { $least }** en cada uno.
    }
w-wythoff-secret = **La regla:** después de { $least } y { $least }, las diferencias son 1, 2, 3…, y cada pareja empieza
    por el menor número aún sin usar.{ $least ->
        [1] { "" }
       *[other] { " " }Dos montones iguales de menos de { $least } también son una posición fría.
    }

f-wythoff-name = El mismo cociente
t-wythoff-name = Casi el mismo cociente
t-wythoff-note = Antes de reducir ambos, calcula **mayor ÷ menor**, sin el resto. Repítelo
    después. { $slack ->
        [0] Debe dar **lo mismo**. Desde (5, 4), que da 1, puedes dejar (4, 3), pero no (2, 1), que da 2.
        [1] Puede subir **1**, no más. Desde (5, 3), que da 1, puedes dejar (4, 2), pero no (3, 1), que da 3.
       *[other] Puede subir **{ $slack }**, no más.
    }

st-wythoff-name = Partes desiguales
st-wythoff-rule = { $form ->
        [square] O mueve **a la vez** a la izquierda y hacia abajo. La distancia mayor
       *[piles] O quita de **ambos**. La cantidad mayor
    } puede ser como máximo { $times ->
        [1] la menor
        [2] el **doble** de la menor
        [3] el **triple** de la menor
       *[other] **{ $times } veces** la menor
    }{ $more ->
        [0] .
       *[other] , **más { $more }**.
    }
st-wythoff-secret = **La regla:** cada pareja empieza por el menor número aún sin usar. En la pareja n, el otro es
    ese número por { $s }, más n por { $t }.

reflecting-queen-name = La reina que rebota
reflecting-queen-rule = { $form ->
        [square] Si llega al borde en diagonal, puede **rebotar** una vez y seguir en ángulo recto.
       *[piles] Si así vacías un montón, puedes **repartir** lo que queda entre los dos.
    }
reflecting-queen-action = { $form ->
        [square] mover { $amount } en diagonal y rebotar
       *[piles] quitar { $amount } de ambos montones (repartiendo el resto)
    }

chromatic-nim-name = Nim cromático
chromatic-nim-rule = O, si **ningún** montón **acaba** en punto, quita lo que quieras de **ambos**.
chromatic-nim-note = Quita siempre del final del montón. Llevan punto las fichas número { $heights }{ $more ->
        [yes] …
       *[no] .
    } Con fichas de verdad, usa otro color para esas.

end-wythoff-name = Los dos extremos
end-wythoff-rule = O quita la **misma** cantidad de **ambos extremos**.
end-wythoff-note = Un montón vacío se retira, y el siguiente pasa a ser el extremo.

## Nim's cousins

moore-nim-name = El Nim de Moore
moore-nim-rule = Elige **hasta { $k } montones**. Quita una o más fichas de cada uno. Las cantidades pueden ser distintas.
moore-nim-secret = **La regla:** descompón cada montón en potencias de dos distintas (1, 2, 4, 8…).
    Deja cada potencia un número de veces que sea múltiplo de { $round }. Con solo { $round }
    montones, eso es igualarlos. Con menos, quítalo todo.

# For the rules that lean on Nim.
cold-in-nim = Una posición es fría en el Nim si, al descomponer cada número en potencias de dos
    distintas (1, 2, 4, 8…), cada potencia sale un número par de veces: por ejemplo, 5, 5 y 0, o
    bien 1, 2 y 3.

exact-nim-name = Nim exacto
exact-nim-rule = Quita fichas de **exactamente { $k } montones**, las que quieras. Si quedan menos montones, no hay jugada.
exact-nim-secret = **La regla:** deja iguales los { $equal } montones menores. Para ello, baja los
    { $k } mayores al tamaño del menor. Si ese está vacío, ganas de inmediato.

slow-nim-name = Nim lento
slow-nim-rule = Elige **{ $counts }** { $most ->
        [1] montón. Quítale solo **una** ficha.
       *[other] montones. Quita solo **una** ficha de cada uno.
    }
slow-nim-secret = **La regla:** deja todos los montones pares, o todos impares. Basta con quitar una
    ficha de cada montón impar. Un montón vacío cuenta como par.

hypergraph-nim-name = Nim por grupos
hypergraph-nim-rule = Elige un **grupo** sin montones vacíos. Quita una o más fichas de **cada** montón del grupo.
hypergraph-nim-note = Cada línea bajo los platos es un grupo, con un punto bajo cada uno de sus montones. Contando desde la
    izquierda, los grupos son los montones { $groups }.
hypergraph-nim-secret = **La regla:** dos montones son opuestos si ningún grupo tiene los dos. Deja
    iguales dos opuestos, sin que otro sea menor. { idea-lowest-pair-mends }

antonim-name = Antonim
antonim-note = **Nunca** puedes dejar dos montones **iguales**, salvo que estén vacíos.
antonim-secret = **La regla** para tres montones: suma 1 a cada uno y juega como en el Nim, dejando
    cada potencia de dos un número par de veces. Un montón vacío cuenta como 1. Si solo queda un
    montón, quítalo. { cold-in-nim }
antonim-secret-couples = **La regla:** deja 1 y 2, 3 y 4, 5 y 6, etc.: un impar y el siguiente. Si
    un montón está vacío, quita el otro.

monotonic-nim-name = Montones en escalera
monotonic-nim-note = Ningún montón puede quedar **menor** que el de su **izquierda**.
monotonic-nim-secret = **La regla:** empareja los montones desde la derecha y halla la diferencia de
    cada pareja. Si sobra un montón, cuenta entero. Trata esos números como montones del Nim: si son
    dos, iguálalos. { cold-in-nim }
monotonic-nim-secret-sum = **La regla:** deja que los dos primeros montones sumen el tercero.
    { idea-sum-mends }

nimhoff-name = Nimhoff
nimhoff-rule = { $form ->
        [square] O mueve a la vez a la izquierda y hacia abajo, **hasta { $most } casillas** en total.
       *[piles] O quita de **varios** montones, **hasta { $most } fichas** en total.
    }
nimhoff-rule-two = { $form ->
        [square] O mueve **una casilla en diagonal**, hacia abajo y a la izquierda.
       *[piles] O elige **dos** montones y quita **una** ficha de cada uno.
    }
nimhoff-secret = **La regla:** divide cada montón entre { $h }. Deja restos que sumen un múltiplo de
    { $h }, y cocientes que formen una posición fría del Nim. { cold-in-nim }

josephus-nim-name = Fichas con peso
josephus-nim-rule-first = Quita fichas del **primer** montón. Cada una pesa **1**.
josephus-nim-rule-second = O quita del **segundo**. Cada una pesa **−2**.
josephus-nim-note = Lo que quitas debe pesar **como máximo la mitad** del total de ambos montones. **Total de 0 o más:** quita del
    primero hasta la mitad del total, o del segundo lo que quieras. **Total negativo:** divídelo entre 4, sin el signo, y quita
    al menos eso del segundo. Los montones de 1 y 5 pesan −9, y 9 ÷ 4 = 2¼: quita 3 o más.
josephus-nim-secret = **La regla:** busca el mayor de 0, 1, 3, 7, 15… que no supere al primer
    montón. Deja esa diferencia entre el primero y el segundo. Si ya la hay, la posición es fría.

## Splitting

kayles-name = Kayles
kayles-rule-one = Derriba **un** bolo.
kayles-rule-two = O derriba **dos** que se toquen.
kayles-action = derribar { $sides ->
        [0] la fila de { $row }
        [1] { $pins } de un extremo de la fila de { $row }
       *[other] { $pins } del interior de la fila de { $row }
    }
kayles-secret = **La regla** para una fila: derriba el bolo o los dos bolos del centro, para dejar
    dos filas iguales. Luego copia cada jugada en la otra fila. En otros casos, cuenta las filas de
    1 a 12 como 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6 y 4, y deja una posición fría del Nim.
    { cold-in-nim }

grundys-game-name = El juego de Grundy
grundys-game-rule = Divide una fila en dos de **distinto** largo. No se quita nada.
grundys-game-secret = **La regla:** con filas de hasta 12, ignora las de 1, 2, 4, 7 y 10. Deja un
    número par de filas de entre 3, 6, 9 y 12, y un número par de entre 5, 8 y 11. Nadie conoce una
    regla para todos los largos.

cut-name = Cortar
cut-rule = Divide una fila en **{ $parts }** filas. No se quita nada.
cut-action = dividir la fila de { $row } en { $parts }
cut-secret = **Para recordar:** dos filas iguales son una posición fría, pues puedes copiar cada jugada en la otra fila.
cut-secret-halves = **La regla:** divide una fila sola en dos iguales, con una de 1 en medio si es
    impar. Luego copia cada jugada en el otro lado. En otros casos, cuenta las filas de 1 a 12 como
    0, 1, 2, 3, 1, 4, 3, 2, 4, 5, 6 y 7, y deja una posición fría del Nim. { cold-in-nim }

empty-and-divide-name = Vacía y divide
empty-and-divide-rule = **Descarta** un montón. **Divide** el otro en dos. Ninguno puede quedar vacío.
empty-and-divide-action = dividir el montón de { $kept } (descartando el otro)
empty-and-divide-secret = **La regla:** conserva un montón par y divídelo en dos impares.

delete-nim-name = Nim con descarte
delete-nim-rule = **Descarta** un montón. Quita **una** ficha del otro y **divide** el resto en dos.
delete-nim-note = Puede haber montones vacíos: vale descartar uno o crearlo.
delete-nim-action = conservar el montón de { $kept } (quitando 1 y dividiendo el resto)
delete-nim-secret = **La regla:** conserva un montón impar y deja dos pares. Un montón vacío cuenta como par.

## Numbers

fibonacci-nim-name = El Nim de Fibonacci
fibonacci-nim-rule = Quita una o más fichas, hasta el **límite**. El nuevo límite es el **doble** de lo que quitaste.
fibonacci-nim-note = El recuadro muestra el límite, que nunca supera al montón. Para inventar una partida, elige un montón:
    el límite es uno menos.
fibonacci-nim-action = quitar { $amount }
fibonacci-nim-secret = **La regla:** escribe el montón como suma de números de Fibonacci (1, 2, 3, 5, 8, 13…), usando siempre
    el mayor que quepa. Quita el sumando menor. Si el límite no lo permite, la posición es fría.

zeckendorf-game-name = El juego de Zeckendorf
zeckendorf-game-rule-neighbours = Elige dos cajas **vecinas** y toma una ficha de cada una. Pon una en la caja **siguiente**.
zeckendorf-game-rule-small = O cambia **1 + 1** por 2, o **2 + 2** por 1 + 3.
zeckendorf-game-rule-twins = O toma **dos** de la caja del 3, o de una posterior: una avanza una caja y la otra retrocede dos.
zeckendorf-game-note = Cada ficha vale el número de su caja. Cuatro unos y un tres se escriben 4 × 1 + 3.
zeckendorf-game-hole = Si una ficha va más allá de la caja del { $most }, **desaparece**.
zeckendorf-game-position = { $count ->
        [0] nada
       *[other] { $sum }
    }
zeckendorf-game-action = cambiar { $given } por { $got }
zeckendorf-game-secret = **Para recordar:** con tres o más unos y nada más, el segundo jugador
    siempre puede ganar. La demostración no dice cómo. Con siete unos, juega segundo y deja siempre
    una de estas: 4 × 1 + 3; 1 + 2 + 2 + 2; 1 + 3 + 3; o 2 + 5, que es el final.

divisors-name = Divisores
divisors-rule = Tacha un número y **todos sus múltiplos**: los de su tabla de multiplicar.
divisors-action = tachar el { $number }{ $count ->
        [1] { "" }
        [2] { " " }con su múltiplo
       *[other] { " " }con sus múltiplos
    }
divisors-secret = **Para recordar:** una partida nueva tiene los divisores de un número, sin el 1, y
    el primer jugador siempre puede ganarla. Si el número tiene solo dos factores primos distintos,
    es Chomp disfrazado. Con los divisores de 12, 24 o 48, tacha el mayor. Luego deja siempre tantos
    de 2, 4, 8… como de 3, 6, 12…

## Coins and chocolate

sliding-coins-name = Deslizar monedas
sliding-coins-rule = Desliza una moneda **hacia el 0**, tanto como quieras. No puede caer sobre otra ni **saltarla**.
sliding-coins-secret = **La regla:** { $piles ->
        [2] deja las dos monedas juntas.
       *[other] empareja las monedas desde la derecha y cuenta las casillas vacías dentro de cada pareja. Si sobra una moneda,
            cuenta las de su izquierda. Trata esos números como montones del Nim: si son dos, iguálalos.
            { cold-in-nim }
    }
coins-action = mover la moneda del { $from } al { $to }

welter-name = El juego de Welter
welter-rule = Lleva una moneda a una casilla **vacía más cerca del 0**. Puede saltar sobre otras.
welter-secret = **La regla:** { $piles ->
        [2] deja las monedas en una casilla par y en la del número siguiente.
        [3] suma 1 al número de cada una de las tres casillas, y haz que formen una posición fría del Nim.
            { cold-in-nim }
       *[other] con cuatro monedas, deja casillas cuyos números formen una posición fría del Nim.
            { cold-in-nim }
    }

diet-chomp-name = Chomp a dieta
diet-chomp-rule = Muerde un cuadrito. Se va con todo lo de **arriba** y a su **derecha**. Come **{ $most } como máximo**.

chocolate-name = La tableta escalonada
chocolate-rule-down = Parte la tableta por una línea **vertical**. Come el lado sin veneno.
chocolate-rule-across = O pártela por una línea **horizontal** y come lo de arriba.
chocolate-note = Los números cuentan los cuadritos a la **izquierda** del veneno, las filas más **arriba** que él y las
    columnas a su **derecha**. Hay un escalón cada { $step ->
        [1] columna.
       *[other] { $step } columnas.
    }
chocolate-action = recortar { $count } { $side ->
        [top] { $count ->
            [1] fila
           *[other] filas
        } por arriba
       *[other] { $count ->
            [1] columna
           *[other] columnas
        } por la { $side ->
            [left] izquierda
           *[right] derecha
        }
    }
chocolate-secret = **La regla:** deja una tableta cuyos tres números formen una posición fría del Nim. Cortar por la
    derecha puede bajar también la altura, así que vuelve a contar después. { cold-in-nim }
chocolate-secret-flat = **La regla:** cuando puedas, deja una tableta plana con el veneno en el
    centro. Luego copia cada jugada en el otro lado.

## Graphs

graph-order = Los montones se leen en este orden: { $places }.
graph-part = { $amount } de { $place }

grim-name = Grim
grim-rule = Elige un punto con alguna línea. Borra **todas las líneas** que lo tocan.
grim-position = { $count ->
        [0] solo puntos
        [1] la línea { $lines }
       *[other] las líneas { $lines }
    }
grim-action = elegir el punto { $dot }
grim-secret = **La regla:** cuenta las cadenas de 1 a 12 líneas como 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 0
    y 3, y deja una posición fría del Nim. { cold-in-nim }

graph-nim-name = Nim en un grafo
graph-nim-rule = Elige un **punto**. Quita lo que quieras de las líneas que lo **tocan**, al menos una ficha en total.

tree-nim-name = Nim en un árbol
tree-nim-rule = Quita una o más fichas de **un** montón. Los del **centro** esperan a que **como mucho uno** de sus vecinos
    tenga fichas.
tree-nim-secret = **Para recordar:** cuando puedas, deja solo dos montones iguales, o solo dos extremos
    iguales con un número distinto en el centro. { idea-equal-ends-mends }
