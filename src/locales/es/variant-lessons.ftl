### Las lecciones de las variantes.

name-crossover = Cruce
summary-crossover = Un candidato que choca con todas las posiciones de una cifra en una zona.
rule-crossover =
    Una zona debe tener cada cifra en una de sus posiciones. Un candidato que choca con todas ellas
    es falso, sea cual sea la regla que lo haga chocar: una diagonal, una región irregular, una
    jaula, un salto de caballo o un punto.

name-hidden-window = Ventana oculta
summary-hidden-window = Lo que las ventanas dejan de tres líneas es también una zona.
rule-hidden-window =
    Tres filas de un windoku tienen cada cifra tres veces, y las dos ventanas que hay en ellas, dos.
    Así que las nueve casillas restantes tienen cada cifra una vez, igual que una zona. Lo mismo
    vale para las columnas.

name-law-of-leftovers = Ley de los sobrantes
summary-law-of-leftovers = Unas líneas y unas regiones que casi coinciden dejan sobrantes con las mismas cifras.
rule-law-of-leftovers =
    Compara unas filas o columnas con otras tantas regiones que cubran casi las mismas casillas.
    Ambas tienen cada cifra el mismo número de veces. Así que las casillas que solo están en las
    líneas tienen las mismas cifras que las que solo están en las regiones. Una cifra que no cabe en
    un lado se descarta del otro, y una que está puesta en un lado debe estar también en el otro.

name-generalized-subset = Subconjunto desnudo generalizado
summary-generalized-subset = Un subconjunto desnudo cuyas casillas no necesitan compartir zona.
rule-generalized-subset =
    Si dos, tres o cuatro casillas se ven entre sí, por cualquier regla, y entre todas solo tienen
    ese mismo número de cifras, las agotan. Una casilla que las ve a todas no puede tener ninguna de
    esas cifras.

name-odd-even = Par o impar
summary-odd-even = Una casilla limitada por su propia marca.
rule-odd-even =
    Una casilla con un círculo es impar, y una con un cuadrado es par. Se descartan las cifras de la
    otra clase, y cualquier otra que el sudoku prohíba en la casilla.

name-white-dot = Punto blanco
summary-white-dot = Las cifras unidas por un punto blanco son consecutivas.
rule-white-dot =
    Las dos cifras unidas por un punto blanco difieren en 1, o en el número escrito en el punto. Una
    cifra se descarta si la otra casilla no tiene ningún candidato a esa distancia.

name-black-dot = Punto negro
summary-black-dot = Una de las cifras unidas por un punto negro es el doble de la otra.
rule-black-dot =
    Una de las dos cifras unidas por un punto negro es el doble de la otra: son 1 y 2, 2 y 4, 3 y 6,
    o 4 y 8. Ninguna es nunca 5, 7 ni 9, y una cifra se descarta si la otra casilla no tiene ni su
    mitad ni su doble. Un número en el punto indica otra proporción.

name-xv-pair = X o V
summary-xv-pair = Las cifras unidas por una X suman 10, y por una V, 5.
rule-xv-pair =
    Las dos cifras unidas por una X suman 10, y las unidas por una V suman 5. Una cifra se descarta
    si a la otra casilla le falta la que completa la suma.

name-negative-constraint = Restricción negativa
summary-negative-constraint = Si se dan todas las marcas, que falte una también es una pista.
rule-negative-constraint =
    Si se dan todos los puntos, o todas las X y V, dos vecinas sin marca entre ellas no guardan esa
    relación. Una cifra se descarta si la guardaría con todos los candidatos de una vecina. Con la
    regla de no consecutivos, una casilla que es 4 o 5 quita ambos a sus vecinas, y una que es 4 o 6
    les quita el 5.

name-greater-than = Mayor que
summary-greater-than = Los candidatos menor y mayor pasan al otro lado de un signo.
rule-greater-than =
    La mayor de dos casillas supera al menor candidato de la otra, y la menor queda por debajo del
    mayor candidato de la primera. Un máximo es mayor que cada casilla contigua, y un mínimo es
    menor.

name-thermometer = Rango del termómetro
summary-thermometer = Los mínimos suben desde el bulbo, y los máximos bajan desde la punta.
rule-thermometer =
    Las cifras crecen desde el bulbo al menos en 1 por casilla. Así, una casilla que es como mínimo
    3 hace que la siguiente sea como mínimo 4, y la otra, 5. Desde la punta, los máximos bajan del
    mismo modo.

name-whisper = Susurro
summary-whisper = Las vecinas de un susurro están muy separadas.
rule-whisper =
    Las vecinas de un susurro alemán difieren en 5 o más. Así que el 5 nunca está en él, las cifras
    bajas y altas se alternan, un 4 necesita un 9 al lado, y un 6 necesita un 1.

name-equal-cells = Casillas iguales
summary-equal-cells = Las casillas que deben ser iguales comparten sus candidatos.
rule-equal-cells =
    Una casilla de un palíndromo es igual a la que está a la misma distancia del otro extremo, y una
    casilla de un clon es igual a su copia. Lo que una no puede ser, la otra tampoco.

name-dot-chain = Cadena de puntos
summary-dot-chain = Unas pocas casillas unidas por puntos o una línea, tomadas en conjunto.
rule-dot-chain =
    Enumera las maneras de rellenar unas pocas casillas unidas por puntos, signos o una línea,
    teniendo en cuenta cuáles se ven entre sí. Un candidato que no está en ninguna se descarta. Una
    cifra que está en todas queda fijada en esas casillas, y se descarta de las que ven sus
    posiciones.

name-cage-last-cell = Última casilla de una jaula
summary-cage-last-cell = La única casilla libre toma lo que falta de la suma.
rule-cage-last-cell =
    Cuando todas las casillas de una jaula menos una están llenas, la última es la suma de la jaula
    menos las demás.

name-cage-combinations = Combinaciones de una jaula
summary-cage-combinations = Los conjuntos de cifras que dan la suma de una jaula.
rule-cage-combinations =
    Enumera los conjuntos de cifras distintas que dan la suma de la jaula. Una cifra que no está en
    ninguno se descarta. Empieza por las sumas muy bajas y muy altas, que solo tienen un conjunto: 3
    y 4, o 16 y 17, en dos casillas; 6 y 7, o 23 y 24, en tres.

name-innie = Casilla interior
summary-innie = Unas jaulas enteras cubren una zona salvo una casilla.
rule-innie =
    Una zona tiene del 1 al 9, así que suma 45: es la regla del 45. Si unas jaulas enteras la cubren
    salvo una casilla, esa casilla es 45 menos sus sumas. Dos zonas suman 90, tres suman 135, y así
    sucesivamente. En un tablero de 6×6, una zona suma 21.

name-outie = Casilla exterior
summary-outie = Las jaulas que cubren una zona sobresalen en una casilla.
rule-outie =
    Si las jaulas que cubren una zona sobresalen de ella en una casilla, esa casilla es sus sumas
    menos los 45 de la zona. Lo mismo vale para varias zonas juntas.

name-hard-combinations = Combinaciones repartidas
summary-hard-combinations = Las combinaciones, repartidas sobre los candidatos.
rule-hard-combinations =
    Una combinación solo sirve si sus cifras pueden repartirse entre las casillas de la jaula. Un
    candidato se descarta si ninguna combinación puede repartirse con él. En una jaula de dos
    casillas, es una cifra cuya pareja le falta a la otra casilla.

name-cage-min-max = Mínimo y máximo de una jaula
summary-cage-min-max = Las demás casillas, en sus valores extremos, acotan una casilla.
rule-cage-min-max =
    Da a las demás casillas de una jaula las menores cifras distintas que admitan: lo que queda de
    la suma es lo máximo que puede ser esta casilla. Sus mayores cifras dan su mínimo.

name-cage-hidden-single = Posición única en una jaula
summary-cage-hidden-single = Una cifra que la jaula necesita solo tiene una posición en ella.
rule-cage-hidden-single =
    Si todas las combinaciones de una jaula tienen cierta cifra, la jaula debe contenerla. Si solo
    cabe en una de sus casillas, va allí.

name-cage-overlap = Solape de jaula y zona
summary-cage-overlap = Una cifra que la jaula necesita cae en una sola zona.
rule-cage-overlap =
    Si una jaula debe contener cierta cifra, y todas sus posiciones en la jaula están en una zona,
    el resto de esa zona no puede tenerla.

name-cage-splitting = División de una jaula
summary-cage-splitting = La regla del 45 da la suma de una parte de una jaula.
rule-cage-splitting =
    Si las casillas interiores o exteriores de unas zonas están todas en una jaula, esa parte de la
    jaula tiene su propia suma, y el resto también. Cada parte es una jaula menor, con menos
    combinaciones.

name-innies-and-outies = Casillas interiores y exteriores
summary-innies-and-outies = Varias casillas sobrantes tienen una suma conocida.
rule-innies-and-outies =
    Si unas jaulas cubren unas zonas salvo unas pocas casillas, o sobresalen en unas pocas, la regla
    del 45 da la suma de esas casillas. Trátalas como una jaula, pero recuerda que dos de ellas
    pueden repetir cifra si no se ven.

name-common-peer-elimination = Eliminación por vecina común
summary-common-peer-elimination = Una casilla que ve todas las posiciones de una cifra que la jaula necesita.
rule-common-peer-elimination =
    Si una jaula debe tener una cifra en alguna de ciertas casillas, ninguna casilla que las vea a
    todas puede tenerla, aunque no compartan una misma zona.

name-mandatory-inclusion = Inclusión obligada
summary-mandatory-inclusion = La cifra de una zona debe estar en una jaula.
rule-mandatory-inclusion =
    Si todas las posiciones de una cifra en una zona están en una jaula, la jaula contiene esa
    cifra. Se descartan sus combinaciones sin ella, y los candidatos que solo estaban en esas.

name-blocked-combinations = Combinaciones bloqueadas
summary-blocked-combinations = Una combinación que dejaría sin nada a una vecina.
rule-blocked-combinations =
    Una jaula no puede tener una combinación que tome todos los candidatos de una casilla que ve
    toda la jaula, ni una que choque con todas las combinaciones de otra jaula así. Junto a una
    jaula de 5 en dos casillas, que es 1+4 o 2+3, ninguna jaula de la misma zona tiene a la vez el 1
    y el 2.

name-innie-outie-difference = Diferencia entre interiores y exteriores
summary-innie-outie-difference = Con sobrantes a ambos lados, se conoce su diferencia.
rule-innie-outie-difference =
    Si unas jaulas dejan casillas de las zonas sin cubrir y además sobresalen, la regla del 45 dice
    en cuánto superan las interiores a las exteriores. Cada lado acota entonces al otro.

name-killer-pair = Pareja de jaulas
summary-killer-pair = Dos jaulas o casillas de una zona necesitan cada cual una de las mismas dos cifras.
rule-killer-pair =
    Si todas las combinaciones de una jaula tienen una de dos cifras, y otra jaula o una casilla de
    la misma zona también necesita una de ellas, entre las dos agotan ambas. El resto de la zona no
    puede tener ninguna.

name-house-overlap = Zonas que se cruzan
summary-house-overlap = La regla del 45 en dos zonas que se cruzan.
rule-house-overlap =
    Una fila y una columna suman 90 si la casilla donde se cruzan cuenta dos veces. Resta sus jaulas
    como de costumbre, y las casillas comunes estarán entre las que sobran. Lo mismo vale para una
    línea y una caja, o para dos diagonales.

name-hidden-killer-pair = Pareja oculta de jaulas
summary-hidden-killer-pair = Dos cifras de una zona deben repartirse entre dos jaulas.
rule-hidden-killer-pair =
    Si dos cifras de una zona solo caben en una jaula y en otra jaula o casilla que no puede tener
    las dos, la primera jaula tiene al menos una. Se descartan sus combinaciones sin ninguna.

name-killer-triple = Trío de jaulas
summary-killer-triple = Tres jaulas o casillas de una zona necesitan cada cual una de las mismas tres cifras.
rule-killer-triple =
    Si tres jaulas o casillas de una zona necesitan cada cual una de las mismas tres cifras, agotan
    las tres. El resto de la zona no puede tener ninguna.

name-quadruple = Cuádruple
summary-quadruple = Las cifras de un círculo están en las cuatro casillas que lo rodean.
rule-quadruple =
    Cada cifra del círculo está en una de sus cuatro casillas, así que se descarta de toda casilla
    que vea todas sus posiciones allí. Si faltan tantas cifras como casillas libres hay, esas
    casillas no admiten otras.

name-arrow-sum = Suma de una flecha
summary-arrow-sum = El trazo acota el círculo, y el círculo acota el trazo.
rule-arrow-sum =
    Las cifras del trazo de una flecha suman la de su círculo. Lo mínimo que puede sumar el trazo
    acota el círculo, y lo máximo que puede ser el círculo acota cada casilla del trazo. Las
    casillas que se ven son distintas, así que tres de ellas suman al menos 6.

name-little-killer-sum = Suma de una diagonal
summary-little-killer-sum = Una diagonal con suma, en la que las cifras pueden repetirse.
rule-little-killer-sum =
    Las cifras de la diagonal marcada suman su pista. Pueden repetirse, salvo que se vean. Las demás
    casillas, en sus valores extremos, acotan cada casilla, y una diagonal corta tiene tan pocas
    maneras de rellenarse que pueden enumerarse.

name-renban-run = Serie de un renban
summary-renban-run = Las series de cifras consecutivas que caben en una línea.
rule-renban-run =
    Un renban tiene cifras consecutivas en cualquier orden. Enumera las series que caben en sus
    candidatos. Una cifra que no está en ninguna se descarta, y una que está en todas queda fijada
    en la línea: un renban de cinco casillas siempre tiene un 5.

name-between-line = Línea intermedia
summary-between-line = Los extremos acotan la línea, y la línea separa los extremos.
rule-between-line =
    Las cifras de la línea quedan estrictamente entre las de sus dos círculos. Así que la línea
    nunca tiene el menor ni el mayor candidato de los extremos, y los extremos deben dejar sitio
    para todas sus cifras.

name-equal-sums = Sumas iguales
summary-equal-sums = Cada tramo de una línea de sumas iguales acota a los demás.
rule-equal-sums =
    Esta línea suma lo mismo en cada caja por la que pasa. Un tramo solo puede dar una suma que
    puedan dar todos los demás, así que un tramo corto limita a uno largo.

name-sandwich-sum = Suma de un sándwich
summary-sandwich-sum = Dónde pueden estar el 1 y el 9, y qué hay entre ellos.
rule-sandwich-sum =
    La pista es la suma de las cifras entre el 1 y el 9 de su línea. Calcula cuántas casillas puede
    ocupar, y con ello dónde pueden estar el 1 y el 9. Las casillas que quedan entre ellos son
    entonces una jaula.

name-variant-chain = Cadena de variante
summary-variant-chain = Una cadena cuyos enlaces vienen de las zonas, los saltos y los puntos de una variante.
rule-variant-chain =
    Una cadena alterna puede usar cualquier zona del sudoku para un enlace fuerte, y cualquier regla
    para uno débil: un salto de caballo, una diagonal, una jaula, un punto. Uno de sus dos extremos
    es cierto, así que un candidato que choca con ambos es falso.

name-cage-chain = Cadena por combinaciones
summary-cage-chain = Una cadena con un enlace a través de una jaula u otra suma.
rule-cage-chain =
    Dos candidatos de una jaula tienen un enlace débil si ninguna combinación tiene ambos: en una
    jaula de 10 en dos casillas, un 3 en una descarta todo menos el 7 en la otra. Una cadena puede
    usar esos enlaces, también a través de casillas sobrantes, flechas y otras líneas. Un candidato
    que choca con sus dos extremos es falso.

## Las familias

