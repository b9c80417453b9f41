### The catalogue of techniques, and what a lesson says around its rule.

## The catalogue

lesson-technique = { $id }, family { $family }, rated from { $rating }, in { $profiles }.
lesson-subtype = { $id }, a subtype of { $technique }.
lesson-subtypes = Its subtypes: { COMMAS($subtypes) }.
lesson-needs-uniqueness = It needs a puzzle with one solution.
lesson-example = Example
lesson-try-it = Try it: { $command }
# $effect: such as "r1c2 = 5".
lesson-in-words = Example: { SENTENCES($reason) } So { $effect }.
catalog-ending = `whydoku techniques ID` gives the rule and a worked example.
