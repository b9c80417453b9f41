## The catalogue

lesson-technique =
    { $id }, familia { $family }, dificultad desde { $rating }, en { COUNT($profiles) ->
      [one] el perfil
     *[other] los perfiles
    } { $profiles }.
lesson-subtype = { $id }, un subtipo de { $technique }.
lesson-needs-uniqueness = Requiere que el sudoku tenga solución única.
lesson-example = Ejemplo
lesson-try-it = Pruébalo: { $command }
lesson-in-words = Ejemplo: { SENTENCES($reason) } Resultado: { $effect }.
catalog-ending = `whydoku techniques ID` muestra la regla y un ejemplo resuelto.
lesson-special-cases = Casos particulares
lesson-compare = { $command } lo compara con el resto de su familia.
schematic-key-others = cualesquiera otros candidatos
schematic-key-absent = aquí no hay { NOR($letters) }
schematic-key-absent-named = aquí no es candidato
schematic-key-solved = ya resuelta

## The families

family-singles = Jugadas simples
introduction-singles =
    Una zona es una fila, una columna o una caja, y contiene cada número una vez. Dos casillas se
    ven si comparten zona. Los candidatos de una casilla son los números que aún puede llevar. Una
    jugada simple coloca un número porque no queda otra opción: ningún otro número para la casilla
    (candidato único) o ninguna otra casilla para el número (posición única). Las demás técnicas
    eliminan candidatos hasta que aparece una de esas dos.

family-intersections = Intersecciones
introduction-intersections =
    Una caja y una línea comparten tres casillas. Si una de las dos solo admite un número en esas
    casillas, la otra también lo tiene ahí, y en ningún otro sitio. Recorre los números de uno en
    uno, y busca una caja o una línea donde sus dos o tres posiciones estén juntas.

family-subsets = Subconjuntos
introduction-subsets =
    En una zona, unas casillas y otros tantos números se corresponden entre sí. Un subconjunto
    desnudo se descubre por sus casillas, que no tienen otros números; uno oculto, por sus números,
    que no tienen otras casillas. El resto de la zona es siempre un subconjunto del otro tipo, así
    que busca el más pequeño.

family-fish = Peces
introduction-fish =
    Marca las posiciones de un número. Si las de unas filas caen todas en otras tantas columnas,
    esas filas agotan el número de esas columnas. Los peces se distinguen por su tamaño y por si
    sobresalen algunas posiciones, las aletas. Empieza por las líneas con menos posiciones.

family-remote-pairs = Pares remotos
introduction-remote-pairs =
    Dos casillas tienen los mismos dos candidatos pero no se ven, así que no son un par desnudo. Si
    otra cosa les impide llevar el mismo número, actúan como uno para las casillas que ven a ambas.
    Busca un par de candidatos que aparezca una y otra vez.

family-single-digit = Patrones de un solo número
introduction-single-digit =
    Una zona con solo dos posiciones para un número es un enlace fuerte: si el número no está en
    una, está en la otra. Cuando un extremo de un enlace fuerte ve a un extremo de otro, el número
    está en uno de los dos extremos lejanos, y no en una casilla que vea ambos. Los nombres indican
    cómo están dispuestos los dos enlaces.

family-wings = Alas
introduction-wings =
    Un ala es una casilla con solo dos candidatos, «x» y «z». O es «z», o es «x» y fuerza un «z» en
    otra casilla del patrón. Por tanto, una casilla que vea todos los «z» del patrón no puede ser
    «z». Los patrones se distinguen por lo que transmite esa obligación. Empieza por las casillas
    con dos candidatos, y pregúntate qué se seguiría de cada uno. En un WXYZ-Wing, a las casillas
    que no son el ala pueden faltarles algunas de las letras del esquema. El pivote también puede
    tener «z», y entonces solo pierden «z» las casillas que además lo ven.

family-uniqueness = Unicidad
introduction-uniqueness =
    Un sudoku correcto tiene una sola solución. Por eso no puede acabar en un patrón mortal:
    casillas cuyos números podrían intercambiarse sin alterar ninguna zona. Donde amenaza uno, ha de
    ser verdadero algún candidato ajeno a él, un extra. Las técnicas se distinguen por la forma del
    patrón, y sus tipos, por lo que se sigue de los extras.

family-coloring = Coloreado
introduction-coloring =
    Donde solo uno de dos candidatos es verdadero, dales colores opuestos y continúa desde cada uno.
    Un color es entonces todo verdadero y el otro, todo falso. Se elimina lo que choque con ambos
    colores, y un color que choque consigo mismo es el falso.

family-fireworks = Fireworks
introduction-fireworks =
    Toma una casilla, el tallo, y recorre su fila y su columna fuera de su caja. Un número «x» que
    ahí no quepa más que en una casilla de cada una, las dos hojas, es un firework. Ha de estar en
    una hoja o en el tallo: si ninguna hoja es «x», las dos líneas lo necesitan dentro de la caja,
    que solo lo tiene una vez, así que está donde se cruzan. Las demás casillas de la caja pueden
    tener «x» como candidato, y puede faltar en el tallo o en una hoja. Un solo firework no elimina
    nada: los patrones necesitan dos o más en las mismas tres casillas. Casi todos usan además la
    esquina, la cuarta casilla del rectángulo.

family-als = Conjuntos casi bloqueados
introduction-als =
    Un conjunto casi bloqueado (ALS) son unas casillas de una zona que reúnen un número más que
    casillas; el más pequeño es una casilla con dos candidatos. Si se le quita un número cualquiera,
    ha de contener todos los demás. Dos conjuntos están enlazados por un número si todas sus
    posiciones en ellos se ven entre sí, de modo que solo uno puede tenerlo.

family-chains = Cadenas
introduction-chains =
    Un enlace fuerte dice que, si un candidato es falso, el otro es verdadero: son todo lo que tiene
    una casilla, o todas las posiciones de un número en una zona. Un enlace débil dice que, si uno
    es verdadero, el otro es falso. Alternando enlaces fuertes y débiles, un comienzo falso da un
    final verdadero, así que uno de los dos extremos es verdadero. Los nombres indican qué enlaces
    fuertes usa la cadena.

family-exotic = Patrones exóticos
introduction-exotic =
    Estos grandes patrones son raros en los sudokus corrientes. Abren algunos de los más difíciles
    que se conocen, a menudo en el primer paso, donde ninguna cadena lleva a nada.

family-forcing = Cadenas y redes forzadas
introduction-forcing =
    Cuando no queda ningún patrón, supón algo y sigue lo que fuerza. Una suposición que se
    contradice es errónea, y lo que se sigue de todos los casos es cierto. Las técnicas se
    distinguen por cuánto razonamiento admiten por el camino.

family-direct = Patrones directos
introduction-direct =
    Un patrón sencillo que deja de inmediato una posición única se ve sin anotar candidatos. Sudoku
    Explainer cuenta ambas cosas como un solo paso, más fácil.

family-regions = Regiones y movimientos
introduction-regions =
    Las regiones irregulares, las diagonales, las ventanas y los movimientos de ajedrez cambian qué
    casillas se ven entre sí. Casi todos los patrones clásicos funcionan igual, con más casillas a
    la vista. Estas técnicas aprovechan lo que añaden las nuevas formas: una casilla puede ver todas
    las posiciones de un número sin compartir una misma zona con ellas, y dos maneras de cubrir las
    mismas casillas han de contener los mismos números.

family-pairs = Puntos, signos y vecinas
introduction-pairs =
    Estas reglas ligan una casilla con otra, así que todas plantean la misma pregunta: ¿le queda a
    este candidato alguna pareja en la otra casilla? Si no, se elimina. Empieza donde una de las dos
    casillas tenga pocos candidatos, y sigue por las marcas.

family-killer = Killer
introduction-killer =
    Los números de una jaula son todos distintos y dan su suma, así que solo unos pocos conjuntos
    pueden llenarla. Una zona suma 45, así que las jaulas que casi la cubren dan la suma de las
    casillas que sobran. Todas estas técnicas usan una de esas dos ideas, o ambas. Empieza por las
    sumas muy bajas y muy altas.

family-lines = Líneas y sumas
introduction-lines =
    Las flechas, los sándwiches y otras reglas así ligan varias casillas a la vez. Calcula lo mínimo
    y lo máximo que pueden sumar esas casillas, o enumera las pocas formas de rellenarlas. Se
    elimina el candidato que no encaje en ninguna.
