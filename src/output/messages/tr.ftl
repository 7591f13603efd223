### Turkish. No suffix follows a variable, as its vowels would have to agree.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Önceki oyun kaybedilmiş sayıldı.
abandoned-unplayed = Önceki oyun sayılmadı.
dealt-daily = Günün kelimesi, { $day }.
dealt-progress = Kelime { $number }/{ $total }.
dealt-length = { $count } harfli
dealt-word = Aklımda { dealt-length } bir kelime var.
dealt-phrase = Aklımda { dealt-length } bir ifade var.
dealt-word-evil = Aklımda { dealt-length } bir kelime var… ama onu değiştirebilirim.
dealt-phrase-evil = Aklımda { dealt-length } bir ifade var… ama onu değiştirebilirim.
dealt-words = Her kelimedeki harf sayısı: { $lengths }.
dealt-english = Bu kelime İngilizce. Türkçe oynamak için şunu ekle: --language tr
dealt-all = Çevirisiyle birlikte gündelik kelimeler için şunu ekle: --list english
resumed = Yeniden hoş geldin! Bir harf yaz. Yardım için help yazabilirsin.
daily-waits = Günün kelimesi için önce bu oyunu bitirmelisin.
daily-waits-for-day = Bugünün kelimesi için önce { $day } tarihli kelimeyi bitirmelisin.
daily-waits-for-streak = { daily-waits-for-day } Kazanırsan serini korursun.
daily-over = Günün kelimesini oynadın. Sonucunu `{ $hangman } share` ile paylaş.
daily-other-list = Bugünkü kelimen başka bir listeden geldi.

## What the host says of a move

repeat = Bunu zaten denedin: { $guess }. Bir şey kaybetmedin.
hit-word = Evet, bildin!
hit-letter = { $count ->
    [1] Evet! Bir tane { $letter } var.
   *[other] Evet! { $count } tane { $letter } var.
}
hit-places = { $count ->
    [1] Yeri: { $places }.
   *[other] Yerleri: { $places }.
}
miss-letter = Maalesef { $letter } yok.
miss-word = Maalesef { $word } değil.
gave-up = Pes ettin. Bir dahaki sefere bol şans!

## Hints, and news from another terminal

hint-letter = { $letter } harfini dene. Geriye { $count } olası kelime kaldı.
hint-unlisted = Listede uygun kelime yok. Açılan harflere bakılırsa { $letter } harfini deneyebilirsin.
hint-none = Listede uygun kelime yok, bütün harfleri de denedin.
dealt-elsewhere = Başka bir terminalde yeni bir kelime seçildi, bu hamle sayılmadı.
ended-elsewhere = Bu oyun başka bir terminalde bitti.

## What a miss draws

part-head = Önce baş geliyor.
part-body = Şimdi gövde.
part-right-arm = Sağ kol havaya kalkıyor.
part-left-arm = İşte sol kol.
part-right-leg = Sonra sağ bacak.
part-left-leg = Ve sol bacak.
part-left-hand = Sol el de geldi.
part-right-hand = İşte sağ el.
part-right-foot = Sıra sağ ayakta.
part-left-foot = Son olarak sol ayak.
petal-falls = Çiçekten bir yaprak düşüyor.

## The board

letters = Kalan harfler:
letters-in = Kalan harfler ({ $language }):
other-letters-word = Kelimede bunların dışında harfler de var.
other-letters-phrase = İfadede bunların dışında harfler de var.
clue = İpucu: { $clue }
wrong = Yanlışlar: { $guesses }
wrong-none = Yanlışlar: yok
lives = Can: { $left } / { $lives }

## Below the board

you-won = Kazandın!
you-lost = Kaybettin.
was-word = Aradığımız kelime: { $word }.
was-phrase = Aradığımız ifade: { $word }.
was-word-in = Aradığımız kelime ({ $language }): { $word }.
was-phrase-in = Aradığımız ifade ({ $language }): { $word }.
definition = { $word }: { $meaning }
days-in-a-row = üst üste { $days } gün
streak = Günlük serin: { days-in-a-row }.
wins-in-a-row = Üst üste { $wins } galibiyet!
hint-count = { $hints } öneri
hints-used = { hint-count } aldın.
guesses-none = Hiç tahmin yapmadın.
guesses = { $count } tahmin yaptın: { $guesses }.
next-game = Yeni bir oyuna `{ $hangman } new` ile başla.
next-daily = Serini `{ $hangman } { $subcommand } --daily` ile sürdür.
first-guess = Bir harf tahmin et, örneğin: `{ $hangman } guess { $letter }`.
starts-over = Bu listedeki bütün kelimeler çıktı, liste baştan başlıyor.

## The plain board

reads-word = Kelime şöyle: { $places }.
reads-phrase = İfade şöyle: { $places }.
plain-wrong = Yanlış tahminler: { $guesses }.
plain-lives = { $lives } canından { $left } tanesi kaldı.
plain-no-letters = yok
symbol-blank = boş
symbol-blanks = { $count } boş
symbol-space = kelime arası
symbol-apostrophe = kesme işareti
symbol-hyphen = kısa çizgi
symbol-dot = nokta
symbol-ellipsis = üç nokta
symbol-comma = virgül
symbol-colon = iki nokta
symbol-semicolon = noktalı virgül
symbol-exclamation = ünlem işareti
symbol-question = soru işareti
symbol-opening-exclamation = ters ünlem işareti
symbol-opening-question = ters soru işareti
symbol-middle-dot = orta nokta
symbol-quote = tırnak işareti
symbol-ampersand = ve işareti
symbol-slash = eğik çizgi

## The rules

rules-start = Ben aklımdan bir kelime tutarım, sen de onu harf harf bulursun.
rules-blanks = Her gizli harfin yerinde bir boşluk ({ $blank }) görürsün. “Kalan harfler”, henüz denemediğin harflerdir.
rules-blanks-plain = Her gizli harfin yeri boş kalır. “Kalan harfler”, henüz denemediğin harflerdir.
rules-hit = Doğru bilirsen harf, geçtiği her yerde açılır.
rules-miss = Her yanlışta bir can kaybedersin.
rules-miss-one-part = Her yanlışta bir can kaybedersin, ben de darağacındaki adamın bir parçasını çizerim.
rules-miss-several-parts = Her yanlışta bir can kaybedersin, ben de darağacındaki adamın bir ya da birkaç parçasını çizerim.
rules-miss-maybe-a-part = Her yanlışta bir can kaybedersin, ben de bazen darağacındaki adamın bir parçasını çizerim.
rules-miss-flower = Her yanlışta bir can kaybedersin, çiçek de yapraklarını birer birer döker.
rules-repeat = Aynı harfi yeniden denersen can kaybetmezsin; büyük ya da küçük yazman fark etmez.
rules-spellings = Klavyende bir harf yoksa şöyle yazabilirsin: { $spellings }.
rules-win = Bütün boşlukları doldurursan kazanırsın.
rules-lose = { $lives } yanlış yaparsan kaybedersin.
rules-commands =
    hangman new             oyuna başla
    hangman guess { $letter }         bir harf tahmin et
    hangman solve KELİME    kelimenin tamamını tahmin et
    hangman hint            harf önerisi iste
    hangman show            oyunun durumunu gör
    hangman give-up         pes et ve kelimeyi gör
    hangman play            etkileşimli oyna

## The prompt of `play`

title = A D A M   A S M A C A
title-gentle = Kelimeyi bul!
verb-give-up = pes et
    .also = pes, pes ettim, pes ediyorum, pes etmek
verb-help = yardım
    .also = yardım et, komutlar
verb-hint = öneri
    .also = ipucu, ipucu ver, öner
verb-quit = çık
    .also = çıkış, çıkmak, kapat, bitir
verb-rules = kurallar
    .also = oyun kuralları, nasıl oynanır
verb-show = göster
    .also = göstermek, görüntüle
verb-solve = çöz
    .also = çözmek, cevap, cevapla
moves = Bir harf, ? ({ verb-hint }), solve KELİME, give-up ({ verb-give-up }) ya da quit ({ verb-quit }) yaz.
help =
    Bir harf yaz ya da biliyorsan kelimenin tamamını yaz.
    Ayrıca: ? ({ verb-hint }), solve ({ verb-solve }) KELİME, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Tahminin:
ask-secret = Gizli kelime (ekranda görünmez):
ask-clue = İpucu (istemiyorsan Enter):
ask-enter = Oynamak için Enter tuşuna bas.
ask-end-line = Bu karakter UTF-8 değil. Enter tuşuna bas.
ask-go-on = Yarım kalmış bir oyunun var. Devam edelim mi?
previous-lesson = Yeni bir listen var ama son oyunun şu listeden: { $list }.
at-stake = Yeni bir oyun başlarsa günün kelimesi kaybedilmiş sayılır.
at-stake-day = Yeni bir oyun başlarsa { $day } tarihli kelime yarım kalır.
at-stake-streak = Serini de kaybedersin: { days-in-a-row }.
ask-rules = Kuralları anlatayım mı?
ask-solve = Cevabın { $word } olsun mu?
ask-give-up = Pes edip kelimeyi görmek ister misin?
ask-again = Bir daha oynayalım mı?
ask-daily = Günün kelimesini oynayalım mı?
choice-yes = [E/h]
choice-no = [e/H]
answers-yes = e, evet
answers-no = h, hayır
answer-again = Lütfen e (evet) ya da h (hayır) yaz.
sorry = Olmadı, { $cause }.
used-up = Listeyi bitirdin; yeni bir oyunla liste baştan başlar.
practice-done = Tekrar edilecek kelime kalmadı. Aferin!
practice-waiting = Bu listede tekrar etmen gereken { $count } kelime var. `{ $command }` ile çalışabilirsin.
summary = { $games } oyundan { $won } tanesini kazandın.
summary-missed = Bilemediklerin:
goodbye = Oynadığın için teşekkürler. Görüşmek üzere!
goodbye-play = Oyun kaydedildi. `{ $hangman } play` ile devam edebilirsin. Görüşmek üzere!
goodbye-same = Oyun kaydedildi. Aynı komutla devam edebilirsin. Görüşmek üzere!
goodbye-resume = Oyun kaydedildi. Devam etmek için aynı komuta --resume ekle. Görüşmek üzere!

## stats, history and share

no-games = Henüz bitirdiğin bir oyun yok. `{ $hangman } new` ile başla.
stats-played = Oynanan
stats-won = Kazanılan
stats-lost = Kaybedilen
stats-rate = Kazanma oranı
stats-streak = Güncel seri
stats-best-streak = En iyi seri
stats-mean = Ortalama yanlış
stats-daily-played = Oynanan günlük oyun
stats-daily-won = Kazanılan günlük oyun
stats-daily-streak = Günlük seri
stats-best-daily-streak = En iyi günlük seri
stats-spoken = { $label }: { $value }.
stats-percent = %{ $percent }
stats-decimal = { $whole },{ $tenths }
stats-chart = Yanlış sayısına göre kazanılan oyunlar:
stats-wins = { $misses ->
    [0] Hiç yanlış yapmadan { $wins } oyun kazandın.
   *[other] { $misses } yanlışla { $wins } oyun kazandın.
}
progress = { $list } listesindeki ilerlemen: { $won }/{ $total }
progress-won = Bilinen
progress-missed = Tekrar edilecek
progress-unplayed = Henüz oynanmayan
class-list = { $list } listesindeki kelime sayısı: { $total }
class-player = Oyuncu
class-wrong = Yanlışlar
class-hints = Öneriler
class-date = Son oyun
class-no-date = yok
class-missed = En çok oyuncunun bilemediği kelimeler:
class-more-missed = Ve { $count } kelime daha.
class-none-missed = Bilinemeyen kelime yok.
history-won = kazandın
history-lost = kaybettin
share-headline = { $title }: { $result } ({ $terms })
share-name = Adam asmaca
share-name-gentle = Kelimeyi bul
share-won = { $misses ->
    [0] yanlışsız kazandım
   *[other] { $misses } yanlışla kazandım
}
share-lost = { $misses ->
    [0] yanlış yapmadan kaybettim
   *[other] { $misses } yanlışla kaybettim
}
share-gave-up = { $misses ->
    [0] yanlış yapmadan pes ettim
   *[other] { $misses } yanlıştan sonra pes ettim
}
share-lives = { $lives } can
share-hit = doğru
share-miss = yanlış
share-try = Aynı kelimeyi sen de dene: { $command }
share-daily = Günün kelimesini oyna: { $command }
share-challenge = Kelimemi bulabilir misin?

## Errors

error = hata:
cause-no-game = { $path } dosyasında henüz oyun yok
step-no-game = `{ $hangman } new` ile bir oyuna başla.
cause-no-save = { $path } adında bir kayıt dosyası yok
step-no-save = Adını ve klasörünü kontrol et.
cause-nothing-to-share = henüz bitirdiğin bir oyun yok
step-nothing-to-share = Bir oyunu bitir ya da --word ile kendi kelimeni paylaş.
cause-no-daily-game = oyun geçmişinde günün kelimesi yok
step-no-daily-game = Bugünkünü `{ $hangman } new --daily` ile oyna.
cause-nothing-missed = bu listede tekrar edilecek kelime yok
step-nothing-missed = Bütün kelimelerle oynamak için --missed seçeneğini kaldır.
cause-missed-other-lists = bu listede tekrar edilecek kelime yok ama başka listelerde var
step-missed-other-lists = O listelerden birini --list ile seç.
cause-missed-other-lengths = bu listede tekrar edilecek kelimelerin hiçbiri istenen uzunlukta değil
step-missed-other-lengths = --min-length ya da --max-length değerini değiştir.
cause-day-won = { $day } tarihli kelimeyi zaten oynadın ve { $misses ->
    [0] hiç yanlış yapmadan
   *[other] { $misses } yanlışla
} kazandın
cause-day-lost = { $day } tarihli kelimeyi zaten oynadın ve { $misses ->
    [0] hiç yanlış yapmadan
   *[other] { $misses } yanlışla
} kaybettin
step-day-played = Yarın yine gel ya da `{ $hangman } new` ile başka bir kelime oyna.
cause-daily-unfinished = { $day } tarihli günün kelimesini henüz bitirmedin; yeni bir oyuna başlarsan kaybetmiş sayılırsın
step-daily-unfinished = Kelimeyi bitir ya da `{ $hangman } give-up` ile pes et.
cause-game-over = bu oyun bitti
step-game-over = Sonucu `{ $hangman } show` ile gör ya da `{ $hangman } new` ile yeni bir oyuna başla.
cause-wrong-length = kelime { $given } değil, { $expected } harfli
cause-does-not-fit = { $word } önceki tahminlerinle uyuşmuyor
step-word-refused = Can kaybetmedin. Tek bir harf ya da uygun bir kelime dene.
cause-no-letter = hiç harf yazmadın
cause-digit = rakamlar harf değildir ve zaten hep açıktır
cause-symbol = “{ $symbol }” işareti bir harf değil
step-one-letter = Tek bir harf dene, örneğin: `{ $hangman } guess { $letter }`.
cause-outside-alphabet = bu oyunun alfabesinde { $letter } harfi yok
step-outside-alphabet = Can kaybetmedin. Klavye düzenini kontrol et.
cause-several-letters = birden fazla harf yazdın
cause-no-letter-shown = birden fazla harf yazdın ve henüz hiçbir harf açılmadı
step-solve = Cevap olarak denemek için şunu yaz: `{ $hangman } solve { $word }`.
cause-several-lines = birden çok satır yapıştırdın, bu yüzden hiçbiri sayılmadı
cause-unconfirmed-give-up = bu bir tahmin de olabilir; pes etmek istiyorsan give-up yaz
cause-not-utf8 = bu metnin kodlaması UTF-8 değil
step-not-utf8 = Bu hamle sayılmadı. Terminalinin ya da betiğinin kodlamasını UTF-8 yap.
cause-attempt-no-letter = kelime bu olamaz: içinde harf yok
cause-attempt-too-long = kelime bu olamaz: { $limit } karakterden uzun
step-attempt = Kelimenin tamamını yaz, örneğin: `{ $hangman } solve KELİME`.

## The themes of the built-in lists

theme-animals = hayvanlar
theme-body = vücut
theme-clothing = giysiler
theme-computing = bilgisayar
theme-food = yiyecekler
theme-home = evde
theme-jobs = meslekler
theme-music = müzik
theme-nature = doğa
theme-places = yerler
theme-science = bilim
theme-sports = spor
theme-transport = ulaşım
theme-a-hard-word = zor bir kelime
theme-actions = eylemler
theme-colors = renkler
theme-free-time = boş zaman
theme-greetings = nezaket sözleri
theme-numbers = sayılar
theme-people = insanlar
theme-qualities = özellikler
theme-school = okulda
theme-time = zaman
