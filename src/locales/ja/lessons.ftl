## The catalogue

lesson-technique =
    { $id }。系統は{ $family }、難易度は{ $rating }から、プロファイルは{ $profiles }です。
lesson-subtype = { $id }。{ $technique }の一種です。
lesson-subtypes = 種類：{ COMMAS($subtypes) }。
lesson-needs-uniqueness = 解が1つだけの問題でのみ使えます。
lesson-example = 例
lesson-try-it = 試すには：{ $command }
lesson-in-words = 例：{ SENTENCES($reason) }よって{ $effect }です。
catalog-ending = `whydoku techniques ID` で、ルールと例題を表示します。
