## Why a photo or a screenshot gave no puzzle. Each may follow the name of its file.

photo-file = { $input }
photo-other-format = no es una imagen PNG, JPEG ni WebP
photo-damaged = la imagen está dañada: { $flaw }
photo-too-large = la imagen tiene { $width }×{ $height } píxeles, y el límite es de { $millions }
    millones; recórtala o redúcela
photo-no-grid = no se ha encontrado ningún sudoku en la imagen; debe verse entero, nítido y con luz
    uniforme
photo-no-digits =
    la imagen muestra una cuadrícula, pero se han podido leer muy pocas cifras; si es una variante,
    escríbela
photo-other-size = la imagen muestra una cuadrícula de { $size }×{ $size } casillas, y de las imágenes
    solo se leen las de 9×9
photo-killer = la imagen muestra un sudoku killer, y las jaulas no se leen de las imágenes; escríbelo
    como texto

## What was read

photo-read = Esto es lo que se ha leído de la imagen.
photo-all-givens = Todas las cifras se toman como números iniciales.
photo-played = Tus propias cifras llevan un + delante.
photo-candidates = Todas las casillas vacías tienen anotaciones, así que se toman como tus candidatos.
photo-notes = Solo algunas casillas tienen anotaciones, así que se toman como apuntes y se omiten.
photo-doubtful = Compara { $cells } con la imagen.
photo-many-doubtful = Compara con la imagen las casillas que llevan un ?.
photo-perhaps-variant =
    Si el sudoku tiene regiones, líneas u otras reglas, no se leen de una imagen: escríbelo con
    ellas.
photo-settled = { COUNT($cells) ->
    [one] { $cells } no se veía bien, y se ha decidido por las reglas.
   *[other] { $cells } no se veían bien, y se han decidido por las reglas.
  }
photo-correct = Si hay algún error, corrige esta línea y úsala en lugar de la imagen:
