## Why a photo or a screenshot gave no puzzle. Each may follow the name of its file.

photo-file = { $input }
photo-other-format = PNG、JPEG、WebPのいずれの画像でもありません
photo-damaged = 画像が壊れています（{ $flaw }）
photo-too-large = 画像は{ $width }×{ $height }画素で、上限の{ $millions }メガピクセルを超えています。切り抜くか縮小してください
photo-no-grid = 画像にナンプレの盤面が見つかりません。盤面全体を、むらのない明るさではっきり写してください
photo-no-digits = 画像に盤面はありますが、読み取れた数字が少なすぎます。変則ナンプレなら入力してください
photo-other-size = 画像の盤面は{ $size }×{ $size }です。画像から読み取れるのは9×9だけです
photo-killer = 画像はキラーナンプレです。ケージは画像から読み取れないので、文字で入力してください

## What was read

photo-read = 画像から次のように読み取りました。
photo-all-givens = 数字はすべて初期数字とみなします。
photo-played = 自分で入れた数字には+が付いています。
photo-candidates = すべての空きマスにメモがあるので、それを候補とみなします。
photo-notes = メモは一部のマスにしかないので、候補とはみなさず省きます。
photo-doubtful = { $cells }を画像と見比べてください。
photo-many-doubtful = ? の付いたマスを画像と見比べてください。
photo-perhaps-variant = 領域や線などの追加ルールは画像から読み取れません。ある場合は、ルールと一緒に入力してください。
photo-settled = { $cells }ははっきり読めなかったため、ルールから決めました。
photo-correct = 誤りがあれば、次の行を直して画像の代わりに渡してください。
