## The app and the pages

web-comma = { list-commas }
web-topic = { $name }: { $text }
web-close = Cerrar
web-more = Más
web-puzzles = Sudokus
web-delete = Eliminar «{ $name }»
web-progress = { $number } % completado
web-copied = Copiado.
web-copy-by-hand = Copia este texto
web-needs-script = Para jugar hace falta JavaScript.

## The board, for screen readers, which say a cell as "r1c2, marks 3 5, tint 2"

web-board = Tablero de sudoku
web-cell-empty = vacía
web-cell-given = número inicial
web-cell-doubtful = por comprobar
web-cell-marks = marcas { $digits }
web-tint = tinte { $number }
web-row = Fila { $number }: { $digits }

## A step, and the key to its marks

web-reason = Motivo
web-step-of = Paso { $number } de { $count }
web-rating = Dificultad { $rating }
web-lines = Seguirlo línea a línea ({ $count })
web-line-of = Línea { $number } de { $count }
web-previous-line = Línea anterior
web-next-line = Línea siguiente
web-key = Leyenda
web-key-placed = { mark-placed }
web-key-rules-out = { hidden-single-key-blockers }
web-key-rating =
    La dificultad indica cuánto cuesta encontrar un paso, y la de un sudoku es la de su paso más
    difícil. Por debajo de 2.5, el nivel es fácil. El medio empieza en 2.5, el difícil en 3.2, el
    experto en 5.0, el extremo en 7.0 y el monstruoso en 9.0.
web-key-names = Cajas y casillas
web-key-cells = Las cajas se numeran como se muestra. { $cell } es la casilla de la segunda fila y la tercera columna.

## A walkthrough

web-walkthroughs = Sudokus paso a paso
web-previous = Anterior
web-next = Siguiente
web-steps = Pasos
web-hardest = El más difícil
web-skip-singles = Saltar lo simple
web-end = Fin
web-step-title = Paso { $number }: { $name } · { $text }
web-level = { $level } ({ $rating })
web-ending-solved = Todas las casillas están llenas: el sudoku está resuelto.
web-ending-unsolved = Los pasos terminan aquí: se agotaron las técnicas permitidas o el tiempo.
web-ending-excerpt = Así queda el tablero tras esos pasos.
web-walkthrough-keys =
    Teclas: ← y → retroceden y avanzan un paso, y con Mayús saltan las jugadas simples. ↑ y ↓
    recorren un razonamiento largo. H va al paso más difícil.

## Playing

web-digits = Números
web-erase = Borrar
web-modes = Qué escribe el teclado
web-mode-digit = Número
web-mode-pencil = Lápiz
web-mode-strike = Tachar
web-mode-paint = Pintar
web-candidates = Candidatos
web-rules = Reglas
web-cage = Jaula de { $number }: { $text }
web-cage-unfit = Ninguna combinación que sume { $number } tiene estos números.
web-pencil-notes = Se ven tus notas. Lápiz pone una o la quita.
web-pencil-strikes = Se ven todos los candidatos. Tachar quita uno o lo repone.
web-undo = Deshacer
web-redo = Rehacer
web-check = Revisar
web-set-checkpoint = Fijar punto de control
web-restore-checkpoint = Volver al punto de control
web-checkpoint = Punto de control { $number }
web-checkpoint-set = Punto de control fijado.
web-checkpoint-restored = De vuelta en el punto de control.
web-notes-complete = Mis notas están completas
web-notes-taken = Lo que no figure en las notas de una casilla cuenta ahora como descartado.
web-copy-position = Copiar posición
web-colors = Colores en vez de números
web-restart = Reiniciar
web-restarted = De vuelta al principio. Con Deshacer recuperas tu partida.
web-solution = Solución
web-solution-asks = ¿Rellenar toda la solución?
web-keep-playing = Seguir jugando
web-show-solution = Mostrarla
web-solution-shown = Esta es la solución. Con Deshacer se quita.
web-given-away = Solución vista
web-solved = ¡Resuelto!
web-no-mistakes = De momento no hay errores.
web-repeated = Repeticiones: { $cells }.
web-clashing = Contra las reglas: { $cells }.
web-wrong = Errores: { $cells }.
web-overstruck = Has eliminado candidatos de más en { $cells }.
web-overstruck-unseen = Activa Candidatos para verlo.
web-ruled-out = El { $digit } ya está descartado en { $cell }.
web-restored = El { $digit } estaba tachado en { $cell } y vuelve a estar.
web-not-kept = Este navegador no conservará la partida al recargar la página.
web-unreadable = No se pudo leer la partida guardada. Con tu primera jugada empezará una nueva.
web-play-keys =
    Teclas: las flechas cambian de casilla, las cifras del 1 al 9 escriben, Mayús con un número
    anota a lápiz y Supr borra. P lápiz, T pintar, F candidatos, U deshacer, Y rehacer, C revisar,
    H pista, A aplicarla, S fijar un punto de control y R volver a él.

## Hints, and asking why

web-hint = Pista
web-hint-look-for = Busca: { $name }.
web-hint-easier = Antes: { $text }.
web-hint-first = Primero, { $name } (ámbar). { $text }
web-hint-then = Después, { $name } (azul). { $text }
web-hint-look-at = Fíjate en { $text }.
web-hint-look-marked = Fíjate en la parte resaltada del tablero.
web-hint-look-marked-for = Busca { $digits } en la parte resaltada del tablero.
web-hint-waits = Haz tú la jugada, o toca Pista para volver a leerla.
web-hint-waits-to-strike = Para tachar a mano, activa Candidatos. Toca Pista para releerla.
web-show-where = Ver dónde
web-show-step = Ver el paso
web-apply = Aplicar
web-applied = Aplicado: { $text }.
web-why = ¿Por qué?
web-why-title = Preguntar por { $cell }
web-why-cell = ¿Qué va aquí?
web-why-candidate = ¿Puede ser { $digit }?
web-why-mends = Tu jugada en { $cells } es errónea y aquí no se cuenta. Aplicar la retira.
web-name-hidden-single = { name-hidden-single }
web-name-naked-single = { name-naked-single }
web-hidden-single = En { $name }, solo { $cell } puede ser { $digit }.
web-naked-single = { $cell } solo puede ser { $digit }: todo lo demás está descartado ahí.
web-house-r = la fila { $number }
web-house-c = la columna { $number }
web-house-b = la caja { $number }
web-partly-settled = Ya has resuelto parte de este patrón, y el resto sigue siendo válido.
web-no-step = Esta página no tiene más pasos.

## The colours that stand for digits

web-color-red = rojo
web-color-blue = azul
web-color-green = verde
web-color-yellow = amarillo
web-color-aqua = cian
web-color-lime = lima
web-color-pink = rosa
web-color-orange = naranja
web-color-magenta = magenta
web-color-rose = rosa viejo
web-color-indigo = índigo
web-color-sand = arena
web-color-sky = celeste
web-color-wine = granate
web-color-teal = verde azulado
web-color-olive = oliva
web-color-purple = morado
web-color-brown = marrón
web-color-gray = gris
web-color-black = negro
web-color-white = blanco

## The app

app-language-name = Español
app-language = Idioma
app-tagline = El sudoku que explica por qué
app-untitled = Sudoku
app-back = Atrás
app-cancel = Cancelar
app-working = Pensando…
app-working-long = Esto puede tardar un minuto o más…
app-slow = puede tardar
app-failed = No ha funcionado: { $text }
app-no-engine = No se pudo cargar el motor. ¿Hay conexión?
app-try-again = Reintentar

app-new-puzzle = Nuevo sudoku
app-level-easy = Fácil
app-level-medium = Medio
app-level-hard = Difícil
app-level-expert = Experto
app-level-extreme = Extremo
app-level-monster = Monstruoso
app-level-any = Cualquier nivel
app-level-at-least = { $level } o más
app-by-time = Por tiempo
app-variant = Variantes
app-variant-slow = Crear una cuadrícula grande con reglas puede tardar un minuto.
app-size = Tamaño
app-rule-killer = Killer
app-rule-jigsaw = Irregular
app-rule-kropki = Kropki
app-rule-greater-than = Mayor que
app-rule-odd-even = Par e impar
app-rule-thermo = Termómetros
app-rule-arrow = Flechas
app-rule-diagonals = Diagonales
app-rule-windoku = Windoku
app-rule-disjoint = Grupos disjuntos
app-rule-anti-knight = Anticaballo
app-rule-anti-king = Antirrey
app-rule-non-consecutive = No consecutivo
app-by-technique = Por técnica
app-minutes = Unos { $number } minutos
app-your-games = Tus partidas
app-classic = Clásico
app-all-games = Todas las partidas ({ $count })
app-delete-game = Eliminar la partida
app-game-gone = Esa partida ya no está entre las tuyas.
app-open-again = Abrirla de nuevo
app-backup = Conserva tus partidas
app-backup-help = Solo están en este navegador, y Safari las borra tras una semana sin uso. Un archivo las conserva o las lleva a otro dispositivo.
app-export = Exportar partidas
app-import = Importar partidas
app-imported = Partidas importadas: { $number } de { $count }.
app-import-unreadable = Ese archivo de partidas está dañado o es de una versión más reciente.
app-licences = Licencias

app-own-puzzle = Tu propio sudoku
app-type-in = Escribirlo
app-paste = Pegar
app-paste-help = Pega un sudoku en cualquier formato, o un enlace de otra web de sudokus.
app-open = Abrir
app-open-file = Abrir un archivo
app-take-photo = Hacer una foto
app-choose-picture = Elegir una imagen
app-picture = La cuadrícula de tu imagen
app-picture-unreadable = Este navegador no puede abrir esa imagen.
app-compare = ¿Es este tu sudoku?
app-check-picture = Compara con tu imagen. Toca una casilla para cambiarla.
app-check-doubts = Las casillas marcadas se leían mal. Compáralas con tu imagen.
app-confirm = Sí, jugar
app-puzzle-count = { $count } sudokus
app-no-puzzle = Ahí no se encontró ningún sudoku.
app-unreadable = No se pudo leer: { $text }
app-tools = Qué se introduce
app-tool-digits = Números
app-tool-cages = Jaulas
app-tool-regions = Regiones
app-enter-digits = Toca una casilla y pon su número, o avanza por filas y usa { app-blank } en las vacías.
app-enter-cages = Arrastra sobre una jaula y escribe su suma. Llevas { $number } de { $count }.
app-enter-regions = Arrastra sobre cada región. Empieza dentro de una para ampliarla; { web-erase } la quita.
app-size-clears = Otro tamaño empieza una cuadrícula vacía.
app-done = Listo
app-blank = Vacía
app-clear = Borrar todo
app-play = Jugar
app-too-few = Un sudoku necesita al menos 17 números para tener solución única.
app-several-solutions =
    Hay más de una solución, y dos de ellas difieren en las casillas resaltadas. ¿Falta alguna
    pista?
app-no-sum = Hay más de una solución, y las casillas resaltadas no tienen suma. ¿Falta una jaula o una suma?
app-typo = No tiene solución. Compara cada número con el original.
app-typo-in = No tiene solución. Busca una errata en { $cells }.

app-link-damaged =
    Los números y las marcas del enlace están dañados, así que solo se ha abierto su sudoku.
app-link-differs = Esta es tu partida. El enlace tiene otra posición.
app-link-open = Abrirla
app-link-opened = Esta es la posición del enlace. La tuya queda como punto de control.
app-is = { $cell } es { $digit }.
app-is-not = { $cell } no es { $digit }.
app-grade = Dificultad
app-grade-short = { $level } ({ $rating })
app-grade-and-time = { $level } ({ $rating }), aprox. { $number } min
app-techniques-used = Técnicas que requiere
app-walkthrough = Paso a paso desde aquí
app-walkthrough-title = Paso a paso
app-short-path = Breve
app-share = Compartir
app-share-link = Enlace a esta posición
app-share-line = El sudoku en una línea
app-share-forum = Tablero para un foro
app-share-sudokuwiki = Enlace de SudokuWiki
app-share-sudoku-coach = Enlace de sudoku.coach
app-share-f-puzzles = Enlace de f-puzzles

app-learn = Aprender
app-learn-help = Cada técnica tiene su regla, un ejemplo y posiciones para practicar.
app-techniques = Técnicas
app-easiest-first = De fácil a difícil
app-search = Buscar una técnica
app-nothing-found = Ninguna técnica se llama así.
app-example = Ejemplo
app-special-cases = Casos especiales
app-needs-uniqueness = { lesson-needs-uniqueness }
app-practise = Practicar
app-exercise = Ejercicio
app-another = Otro
app-goal = Encuentra este patrón y haz su jugada: { $name }.
