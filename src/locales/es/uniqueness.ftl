## Deadly patterns, which all uniqueness techniques share

deadly-rectangle =
    { $cells } forman un rectángulo dentro de { $boxes }. Si solo contuvieran { $digits },
    intercambiar ahí los dos números daría una segunda solución.
deadly-loop =
    Cada fila, columna y caja contiene dos de las casillas { $cells }, o ninguna. Si esas casillas
    solo contuvieran { $digits }, intercambiar ahí los dos números daría una segunda solución.
deadly-extended =
    Si tanto el trío { $first } como el trío { $second } contuvieran { $digits }, ambos podrían
    intercambiarse sin alterar los números de ninguna zona. Eso daría una segunda solución.
deadly-grave =
    Sin { NOR($extras) }, cada casilla vacía tendría dos candidatos, y cada número, dos posiciones
    en cada zona en la que falta. Cambiar cada casilla a su otro candidato convertiría entonces
    cualquier solución en otra distinta.
deadly-solved = { COUNT($cells) ->
    [one] { $cells } ya está resuelta, pero no es un número inicial, así que también podría
        cambiar.
   *[other] { $cells } ya están resueltas, pero no son números iniciales, así que también podrían
        cambiar.
  }
deadly-gone = { COUNT($candidates) ->
    [one] { $candidates } ya está eliminado, pero ningún número inicial lo descarta, así que el
        intercambio aún podría usarlo.
   *[other] { $candidates } ya están eliminados, pero ningún número inicial los descarta, así que
        el intercambio aún podría usarlos.
  }
deadly-untradable = { COUNT($candidates) ->
    [one] { $candidates } cuenta como candidato extra, porque la casilla con la que se
        intercambiaría nunca tuvo ese número.
   *[other] { $candidates } cuentan como candidatos extra, porque las casillas con las que se
        intercambiarían nunca tuvieron esos números.
  }
deadly-lone-cell =
    Solo { $roof } puede evitar este patrón mortal, así que ha de ser { OR($extras) }.
deadly-same-digit =
    Para evitar este patrón mortal, { OR($roof) } ha de ser { $digit }. Cada una de ellas ve a
    { $targets }, que por tanto no { COUNT($targets) ->
      [one] puede
     *[other] pueden
    } ser { $digit }.
deadly-naked-set =
    Para evitar este patrón mortal, una de las casillas { $roof } ha de tomar un candidato extra
    ({ OR($extras) }). Contando esa casilla junto con { $cells }, hay { WORDS($count) } casillas de
    { $house } que solo admiten { $digits }. Se reparten esos números y no dejan ninguno para
    { NOR($targets) }.
deadly-hidden-set = { COUNT($cells) ->
    [one] Para evitar este patrón mortal, una de las casillas { $roof } ha de tomar un candidato
        extra ({ OR($extras) }), así que solo una de esas dos casillas puede ser { OR($digits) }.
        Aparte de ellas, en { $house } estos números solo caben en { $cells }, que ha de llevar uno.
        Por tanto, { $losses }.
   *[other] Para evitar este patrón mortal, una de las casillas { $roof } ha de tomar un candidato
        extra ({ OR($extras) }), así que solo una de esas dos casillas puede ser { OR($digits) }.
        Aparte de ellas, en { $house } estos números solo caben en { $cells }, que han de llevar uno
        cada una. Por tanto, { $losses }.
  }
deadly-conjugate =
    Solo { $roof } pueden evitar este patrón mortal. Una de ellas es { $digit }, que no cabe en
    ningún otro sitio de { $house }, así que la otra ha de tomar un candidato extra. Por tanto,
    { $losses }.
deadly-x-wing =
    En { $houses }, el { $digit } solo cabe en el rectángulo, así que ocupa dos esquinas opuestas.
    Si fueran { $roof }, entonces { $floor } serían ambas { $other } y completarían este patrón
    mortal.
deadly-forced =
    Con { $cause }, este patrón mortal sería inevitable: { $first }; luego, { $second }; y por
    último, { $third }.
deadly-last-place = { $cell } sería la última posición del { $digit } en { $house }
deadly-last-digit = a { $cell } solo le quedaría el { $digit }
deadly-key = patrón mortal
deadly-key-extra = candidato extra
deadly-key-set = conjunto de { $digits }
deadly-key-confined = zona sin otra posición para el { $digit }
deadly-key-last-place = zona con una última posición

## Unique Rectangle

name-unique-rectangle = Rectángulo único
summary-unique-rectangle = Cuatro casillas en dos cajas, con dos números.
rule-unique-rectangle =
    Cuatro casillas situadas en dos filas, dos columnas y dos cajas no pueden contener solo dos
    números, porque intercambiarlos daría una segunda solución. Por tanto, alguna esquina toma un
    candidato extra. Si solo una esquina tiene extras, pierde los dos números (tipo 1). Si todos
    los extras son el mismo número, se elimina de las casillas que los vean todos (tipo 2, o 5 si
    están en diagonal). Si están en una misma zona, actúan como una casilla de un conjunto desnudo
    u oculto (tipo 3). Si uno de los dos números ha de ir en una de dos esquinas con extras, ambas
    pierden el otro (tipo 4). Si los extras están en dos esquinas opuestas y un número forma un
    X-Wing sobre el rectángulo, ambas lo pierden (tipo 6). Una esquina puede haber perdido ya uno
    de los dos números, siempre que no lo descarte un número inicial.

name-unique-rectangle-1 = Rectángulo único tipo 1
summary-unique-rectangle-1 = Una sola casilla tiene extras, y ha de tomar uno.
rule-unique-rectangle-1 =
    Tres esquinas de un rectángulo único no tienen más candidatos que sus dos números. Cualquiera
    de ellos en la cuarta completaría el patrón mortal, así que esa esquina pierde ambos.

name-unique-rectangle-2 = Rectángulo único tipo 2
summary-unique-rectangle-2 = Todos los extras son el mismo número.
rule-unique-rectangle-2 =
    Dos esquinas de un mismo lado de un rectángulo único tienen un solo candidato extra, el mismo,
    y las otras dos no tienen ninguno. Una de las dos ha de tomarlo, así que se elimina de las
    casillas que vean a ambas.

name-unique-rectangle-3 = Rectángulo único tipo 3
summary-unique-rectangle-3 = Los extras actúan como una casilla de un subconjunto.
rule-unique-rectangle-3 =
    Dos esquinas de un mismo lado de un rectángulo único tienen candidatos extra, y una de ellas ha
    de tomar uno. Por tanto, actúan como una sola casilla con solo esos extras, que puede completar
    un conjunto desnudo en una zona que compartan. Del mismo modo, ofrecen una sola posición a los
    números del rectángulo, lo que puede completar un conjunto oculto.

name-unique-rectangle-4 = Rectángulo único tipo 4
summary-unique-rectangle-4 = Un número está confinado a las dos casillas con extras.
rule-unique-rectangle-4 =
    Dos esquinas de un mismo lado de un rectángulo único tienen candidatos extra y son, en una
    zona, las únicas posiciones de uno de sus dos números. Una esquina toma ese número y la otra ha
    de tomar un extra, así que ambas pierden el otro número del rectángulo.

name-unique-rectangle-5 = Rectángulo único tipo 5
summary-unique-rectangle-5 = Un solo número extra, en esquinas opuestas o en tres.
rule-unique-rectangle-5 =
    Dos esquinas opuestas de un rectángulo único, o tres esquinas, tienen el mismo candidato extra,
    y no hay ningún otro. Una de ellas ha de tomarlo, así que se elimina de las casillas que las
    vean a todas.

name-unique-rectangle-6 = Rectángulo único tipo 6
summary-unique-rectangle-6 = Extras en esquinas opuestas, y un X-Wing sobre el rectángulo.
rule-unique-rectangle-6 =
    Solo dos esquinas opuestas de un rectángulo único tienen candidatos extra, y uno de sus números
    no cabe en ningún otro sitio de sus dos filas, o de sus dos columnas. Ese número ocupa dos
    esquinas opuestas. Si fueran las de los extras, se completaría el patrón mortal, así que ambas
    lo pierden.

## Unique Loop

name-unique-loop = Bucle único
summary-unique-loop = Seis o más casillas en bucle, con dos números.
rule-unique-loop =
    Toma seis o más casillas con dos candidatos en común, tales que cada fila, columna y caja
    contenga dos de ellas o ninguna, y los dos números puedan alternarse. Si solo contuvieran esos
    números, intercambiarlos daría una segunda solución. Por tanto, alguna toma un candidato extra,
    con las mismas consecuencias que en los rectángulos únicos de los tipos 1 a 4.

name-unique-loop-1 = Bucle único tipo 1
summary-unique-loop-1 = Una sola casilla tiene extras, y ha de tomar uno.
rule-unique-loop-1 =
    Solo una casilla de un bucle único tiene candidatos extra. Ha de tomar uno de ellos, así que
    pierde los dos números del bucle.

name-unique-loop-2 = Bucle único tipo 2
summary-unique-loop-2 = Todos los extras son el mismo número.
rule-unique-loop-2 =
    Todos los candidatos extra de un bucle único son el mismo número. Alguno ha de ser verdadero,
    así que ese número se elimina de las casillas que los vean todos.

name-unique-loop-3 = Bucle único tipo 3
summary-unique-loop-3 = Los extras actúan como una casilla de un subconjunto.
rule-unique-loop-3 =
    Las casillas de un bucle único que tienen candidatos extra comparten zona, y una de ellas ha de
    tomar un extra. Por tanto, actúan como una sola casilla, que puede completar un conjunto
    desnudo u oculto en esa zona.

name-unique-loop-4 = Bucle único tipo 4
summary-unique-loop-4 = Un número está confinado a las dos casillas con extras.
rule-unique-loop-4 =
    Dos casillas de un bucle único tienen candidatos extra y son, en una zona, las únicas
    posiciones de uno de sus dos números. Una toma ese número y la otra ha de tomar un extra, así
    que ambas pierden el otro número del bucle.

## Hidden Rectangle

name-hidden-rectangle = Rectángulo oculto
summary-hidden-rectangle =
    Un rectángulo con muchos extras, en el que un número está confinado a dos de sus lados.
rule-hidden-rectangle =
    Toma cuatro casillas, en dos filas, dos columnas y dos cajas, que tengan todas «x» e «y». Una
    esquina no tiene nada más. Fíjate en la esquina opuesta: en su fila y en su columna, «x» solo
    cabe en el rectángulo. Si esa esquina fuera «y», sus dos vecinas tendrían que ser «x», y la
    primera esquina, «y». Intercambiar los dos números daría entonces una segunda solución. Por
    tanto, la esquina opuesta no es «y».
note-hidden-rectangle =
    El nombre abarca también los casos, más raros, en que un candidato de una esquina obligaría de
    otro modo a las otras tres a completar el patrón.

## Avoidable Rectangle

name-avoidable-rectangle = Rectángulo evitable
summary-avoidable-rectangle = Un rectángulo con esquinas resueltas que no son números iniciales.
rule-avoidable-rectangle =
    Un rectángulo único sigue siendo mortal aunque algunas de sus esquinas estén resueltas, siempre
    que ninguna sea un número inicial: en el tablero terminado aún podrían intercambiarse los dos
    números. Por tanto, las esquinas vacías no deben completarlo. Con tres esquinas resueltas, la
    cuarta pierde el número que lo completaría (tipo 1). Con menos, sus candidatos extra funcionan
    como en los tipos 2 y 3.

name-avoidable-rectangle-1 = Rectángulo evitable tipo 1
summary-avoidable-rectangle-1 = Tres esquinas están resueltas.
rule-avoidable-rectangle-1 =
    Tres esquinas de un rectángulo que abarca dos cajas están resueltas, ninguna con un número
    inicial, y dos opuestas tienen el mismo número. La cuarta no puede repetir el de su esquina
    opuesta, porque los dos números podrían intercambiarse.

name-avoidable-rectangle-2 = Rectángulo evitable tipo 2
summary-avoidable-rectangle-2 = Todos los extras son el mismo número.
rule-avoidable-rectangle-2 =
    Las esquinas vacías de un rectángulo evitable tienen un solo candidato, el mismo, aparte de los
    números que lo completarían. Una de ellas ha de tomarlo, así que se elimina de las casillas que
    las vean a todas.

name-avoidable-rectangle-3 = Rectángulo evitable tipo 3
summary-avoidable-rectangle-3 = Los extras actúan como una casilla de un subconjunto.
rule-avoidable-rectangle-3 =
    Dos esquinas vacías de un rectángulo evitable comparten zona, y una de ellas ha de tomar un
    candidato que no lo complete. Por tanto, actúan como una sola casilla, que puede completar un
    conjunto desnudo u oculto en esa zona.

## Extended Rectangle

name-extended-rectangle = Rectángulo extendido
summary-extended-rectangle = Dos tríos de casillas enfrentados, con tres números.
rule-extended-rectangle =
    Toma tres casillas de una línea y las tres que tienen enfrente en una paralela, de modo que cada
    una comparta caja con la de enfrente, o que cada trío esté en una sola caja. Si ambos tríos
    contuvieran los mismos tres números, podrían intercambiarse y dar una segunda solución. Por
    tanto, alguna de las seis casillas toma un candidato extra, con las mismas consecuencias que en
    los rectángulos únicos de los tipos 1 a 4.
note-extended-rectangle = Tres de las casillas no deben tener más candidatos que los tres números.
extended-rectangle-type = Rectángulo extendido tipo { $number }

## Bivalue Universal Grave

name-bug = Tumba bivalor universal
summary-bug = Todo el tablero, con dos candidatos en casi todas las casillas.
rule-bug =
    Si cada casilla vacía tuviera dos candidatos, y cada número dos posiciones en cada zona en la
    que falta, cualquier solución daría otra al cambiar cada casilla a su otro candidato. Por eso,
    cuando solo unos pocos candidatos extra separan al tablero de ese estado (BUG), alguno de ellos
    es verdadero. Si están en una sola casilla, esta toma uno de ellos (tipo 1). Si son el mismo
    número, se elimina de las casillas que los vean todos (tipo 2). Si están en una misma zona,
    actúan como una casilla de un conjunto desnudo (tipo 3). Si están en dos casillas que son las
    únicas posiciones de un número en su zona, cada una conserva solo ese número y sus extras (tipo
    4).

name-bug-1 = BUG+1
summary-bug-1 = Una sola casilla tiene extras, y ha de tomar uno.
rule-bug-1 =
    Todas las casillas vacías menos una tienen dos candidatos, y sin el candidato extra de esa
    casilla el tablero sería una tumba bivalor universal. Por tanto, la casilla toma el extra: el
    número que tiene tres posiciones en su fila, su columna y su caja. Si tiene varios extras,
    conserva solo esos.

name-bug-2 = BUG tipo 2
summary-bug-2 = Todos los extras son el mismo número.
rule-bug-2 =
    Los candidatos extra que impiden que el tablero sea una tumba bivalor universal son todos el
    mismo número. Alguno ha de ser verdadero, así que ese número se elimina de las casillas que los
    vean todos.

name-bug-3 = BUG tipo 3
summary-bug-3 = Los extras actúan como una casilla de un subconjunto.
rule-bug-3 =
    Las casillas que impiden que el tablero sea una tumba bivalor universal comparten zona, y una
    de ellas ha de tomar un candidato extra. Por tanto, actúan como una sola casilla con solo esos
    extras, que puede completar un conjunto desnudo en esa zona.

name-bug-4 = BUG tipo 4
summary-bug-4 = Un número está confinado a las dos casillas con extras.
rule-bug-4 =
    Dos casillas impiden que el tablero sea una tumba bivalor universal, y son las únicas
    posiciones de un número en una zona. Una toma ese número y la otra ha de tomar un candidato
    extra, así que cada una conserva solo ese número y sus extras.
