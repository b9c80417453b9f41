statement-grid = { $areas ->
    [box] Cada fila, columna y caja lleva una vez los números del 1 al { $size }.
    [region] Cada fila, columna y región delimitada lleva una vez los números del 1 al { $size }.
   *[none] Cada fila y columna lleva una vez los números del 1 al { $size }.
  }
statement = { $rule ->
    [diagonals] Ningún número se repite en ninguna de las dos diagonales.
    [rising-diagonal] Ningún número se repite en la diagonal ascendente.
    [falling-diagonal] Ningún número se repite en la diagonal descendente.
    [windoku] Ningún número se repite en las cuatro ventanas de 3×3, que quedan a una casilla de las esquinas.
    [disjoint] Las casillas que ocupan el mismo lugar en sus cajas son distintas.
    [anti-knight] Las casillas separadas por un salto de caballo son distintas.
    [anti-king] Las casillas que se tocan, aunque sea por una esquina, son distintas.
    [extra-region] Ningún número se repite en una región extra sombreada.
    [cage] Los números de una jaula son distintos y suman lo que indica su esquina.
    [bare-cage] En una jaula sin suma, basta con que los números sean distintos.
    [odd] Un círculo gris lleva un número impar.
    [even] Un cuadrado gris lleva un número par.
    [one-of] Una casilla con números pequeños al pie lleva uno de ellos.
    [minimum] Un mínimo, con signos hacia dentro, es menor que cada casilla contigua que no lo sea también.
    [maximum] Un máximo, con signos hacia fuera, es mayor que cada casilla contigua que no lo sea también.
    [greater-than] Un signo entre dos casillas apunta al número menor.
    [white-dot] Los números separados por un punto blanco son consecutivos.
    [numbered-white-dot] Los números separados por un punto blanco con una cifra difieren en esa cifra.
    [black-dot] A los lados de un punto negro, un número es el doble del otro.
    [numbered-black-dot] A los lados de un punto negro con una cifra, un número es el otro multiplicado por esa cifra.
    [xv] Los números separados por una X suman 10, y por una V, 5.
    [non-consecutive] Dos casillas contiguas nunca llevan números consecutivos.
    [all-white-dots] Dos casillas contiguas sin punto entre ellas no son consecutivas.
    [all-black-dots] Dos casillas vecinas sin punto no guardan la proporción de un punto negro.
    [all-xv] Dos casillas contiguas sin X ni V entre ellas no suman ni 10 ni 5.
    [thermometer] Los números crecen a lo largo de un termómetro, desde su bulbo.
    [whisper] Los vecinos en una línea de susurros, verde, difieren en { $number } o más.
    [palindrome] Un palíndromo, una línea gris, se lee igual desde los dos extremos.
    [clone] Los clones, las figuras sombreadas con una misma letra, llevan los mismos números en los mismos lugares.
    [arrow] Los números de una flecha suman el número de su círculo, y pueden repetirse.
    [long-arrow] Los números de una flecha que sale de un óvalo suman la cantidad que se lee en el óvalo.
    [little-killer] Una cifra con una flecha pequeña es la suma de esa diagonal, en la que puede haber repeticiones.
    [sandwich] Una cifra junto a una fila o columna es la suma de los números que hay entre su 1 y su { $number }.
    [quadruple] Los números de un círculo en una esquina están entre los de las cuatro casillas que lo rodean.
    [renban] Un renban, una línea ancha morada, lleva números consecutivos en cualquier orden.
    [between-line] Los números de una línea entre dos círculos están estrictamente entre los de los círculos.
   *[region-sum-line] Los bordes de las cajas cortan una línea azul discontinua en tramos que suman lo mismo.
  }
statement-left-out = { $count ->
    [one] Se omitió 1 línea o figura que solo está dibujada.
   *[other] Se omitieron { $count } líneas y figuras que solo están dibujadas.
  }

solved-from-givens = eso es a partir de las pistas, porque lo anotado es erróneo en { $cells }
doubt = puede que falte una regla o que se haya leído mal
doubt-drawings = se omitió lo que solo está dibujado ({ $count } en total): para añadirlo, escribe el
    sudoku con `whydoku convert --to text` y añade por cada pista una línea como `thermometer r1c1 r1c2`
doubt-prose = su autor escribió: «{ $text }»

clue-list = { $rule ->
    [regions] Regiones
    [extra-region] Regiones extra
    [cage] Jaulas
    [odd] Impares
    [even] Pares
    [one-of] Números pequeños
    [minimum] Mínimos
    [maximum] Máximos
    [greater-than] Signos, con la casilla mayor primero
    [white-dot] Puntos blancos
    [black-dot] Puntos negros
    [xv] X y V
    [thermometer] Termómetros, desde el bulbo
    [whisper] Líneas de susurros
    [palindrome] Palíndromos
    [clone] Clones
    [arrow] Flechas
    [little-killer] Sumas de diagonales
    [sandwich] Sándwiches
    [quadruple] Círculos en esquinas
    [renban] Líneas renban
    [between-line] Líneas entre círculos
   *[region-sum-line] Líneas azules discontinuas
  }: { CLAUSES($clues) }.
clue-cells = { COMMAS($cells) }
clue-valued = { $value } en { COMMAS($cells) }
clue-sides = { COMMAS($left) } = { COMMAS($right) }
frame-key-cages = Las jaulas tienen paredes de | y -, o de # y = junto a una caja; : y . indican dónde
    acaba una caja dentro de una jaula.
frame-key-dots = Un punto blanco es o, y uno negro, @.
frame-key-regions = Las regiones se numeran en orden de lectura, y empiezan en { COMMAS($corners) }.

kind-name = { COUNT($families) ->
    [0] Sudoku
   *[other] Sudoku { COMMAS($families) }
  }
kind-sized = { $name } { $size }×{ $size }
kind-family = { $family ->
    [regions] irregular
    [latin] latino
    [diagonal] diagonal
    [windoku] de ventanas
    [disjoint] disjunto
    [anti-knight] anticaballo
    [anti-king] antirrey
    [extra-region] con regiones extra
    [cage] killer
    [odd-even] par-impar
    [one-of] con candidatos
    [fortress] fortaleza
    [greater-than] de desigualdades
    [kropki] kropki
    [xv] XV
    [non-consecutive] no consecutivo
    [thermometer] de termómetros
    [whisper] de susurros
    [palindrome] de palíndromos
    [clone] de clones
    [arrow] de flechas
    [little-killer] little killer
    [sandwich] sándwich
    [quadruple] de cuádruples
    [renban] renban
    [between-line] entre círculos
   *[region-sum-line] de sumas por región
  }
