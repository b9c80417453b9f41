## The catalogue

lesson-technique =
    { $id }, familia { $family }, dificultad desde { $rating }, en { COUNT($profiles) ->
      [one] el perfil
     *[other] los perfiles
    } { $profiles }.
lesson-subtype = { $id }, un subtipo de { $technique }.
lesson-subtypes = Subtipos: { COMMAS($subtypes) }.
lesson-needs-uniqueness = Requiere que el sudoku tenga solución única.
lesson-example = Ejemplo
lesson-try-it = Pruébalo: { $command }
lesson-in-words = Ejemplo: { SENTENCES($reason) } Resultado: { $effect }.
catalog-ending = `whydoku techniques ID` muestra la regla y un ejemplo resuelto.
