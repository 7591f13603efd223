### Portuguese, as spoken in Brazil.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = O jogo anterior conta como derrota.
abandoned-unplayed = O jogo anterior não conta.
dealt-daily = Palavra do dia, { $day }.
dealt-progress = Palavra { $number } de { $total }.
dealt-length = { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
dealt-word = Pensei em uma palavra de { dealt-length }.
dealt-phrase = Pensei em uma expressão de { dealt-length }.
dealt-word-evil = Pensei em uma palavra de { dealt-length }… mas ainda posso trocá-la.
dealt-phrase-evil = Pensei em uma expressão de { dealt-length }… mas ainda posso trocá-la.
dealt-words = Letras de cada palavra: { $lengths }.
dealt-english = A palavra está em inglês. Para jogar em português, use --language pt
dealt-all = Para palavras comuns com tradução, use --list english
resumed = Que bom que você voltou! Digite uma letra, ou help se precisar de ajuda.
daily-waits = A palavra de hoje fica para quando você terminar este jogo.
daily-waits-for-day = A palavra de hoje fica para quando você terminar a de { $day }.
daily-waits-for-streak = { daily-waits-for-day } Se você acertar, sua sequência continua.
daily-over = Você já jogou a palavra de hoje. Para compartilhar, use `{ $hangman } share`.
daily-other-list = Sua palavra de hoje veio de outra lista.

## What the host says of a move

repeat = Você já tentou { $guess }, então não perde nada.
hit-word = Isso mesmo!
hit-letter = { $count ->
    [1] Sim! A letra { $letter } aparece uma vez.
    [2] Sim! A letra { $letter } aparece duas vezes.
   *[other] Sim! A letra { $letter } aparece { $count } vezes.
}
hit-places = { $count ->
    [1] Está na posição { $places }.
   *[other] Está nas posições { $places }.
}
miss-letter = Que pena, não tem { $letter }.
miss-word = Que pena, não é { $word }.
gave-up = Você desistiu. Mais sorte na próxima!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Tente a letra { $letter }: resta { $count } palavra possível.
   *[other] Tente a letra { $letter }: restam { $count } palavras possíveis.
}
hint-unlisted = Nenhuma palavra da lista se encaixa. Pelo tabuleiro, eu tentaria a letra { $letter }.
hint-none = Nenhuma palavra da lista se encaixa, e você já tentou todas as letras.
dealt-elsewhere = Outro terminal sorteou uma palavra nova, então essa jogada não valeu.
ended-elsewhere = Este jogo terminou em outro terminal.

## What a miss draws

part-head = Primeiro vem a cabeça.
part-body = Agora, o corpo.
part-right-arm = Lá vem o braço direito.
part-left-arm = E o braço esquerdo.
part-right-leg = Agora, a perna direita.
part-left-leg = E a perna esquerda.
part-left-hand = Aparece a mão esquerda.
part-right-hand = Aqui está a mão direita.
part-right-foot = É a vez do pé direito.
part-left-foot = Por último, o pé esquerdo.
petal-falls = Cai uma pétala.

## The board

letters = Letras disponíveis:
letters-in = Letras disponíveis ({ $language }):
other-letters-word = Esta palavra também tem letras que não aparecem aqui.
other-letters-phrase = Esta expressão também tem letras que não aparecem aqui.
clue = Dica: { $clue }
wrong = Erros: { $guesses }
wrong-none = Erros: nenhum
lives = Vidas: { $left } de { $lives }

## Below the board

you-won = Você ganhou!
you-lost = Você perdeu.
was-word = A palavra era { $word }.
was-phrase = A expressão era { $word }.
was-word-in = A palavra ({ $language }) era { $word }.
was-phrase-in = A expressão ({ $language }) era { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
}
streak = Sua sequência: { days-in-a-row }.
wins-in-a-row = Já são { $wins } vitórias seguidas!
hint-count = { $hints ->
    [one] { $hints } dica
   *[other] { $hints } dicas
}
hints-used = Você pediu { hint-count }.
guesses-none = Você não deu nenhum palpite.
guesses = { $count ->
    [one] Você deu { $count } palpite: { $guesses }.
   *[other] Você deu { $count } palpites: { $guesses }.
}
next-game = Comece outro jogo com `{ $hangman } new`.
next-daily = Mantenha sua sequência com `{ $hangman } { $subcommand } --daily`.
first-guess = Tente uma letra, por exemplo com `{ $hangman } guess { $letter }`.
starts-over = Todas as palavras desta lista já saíram, então vamos recomeçar.

## The plain board

reads-word = A palavra está assim: { $places }.
reads-phrase = A expressão está assim: { $places }.
plain-wrong = Erros: { $guesses }.
plain-lives = { $left ->
    [1] Resta { $left } vida de { $lives }.
   *[other] Restam { $left } vidas de { $lives }.
}
plain-no-letters = nenhuma
symbol-blank = lacuna
symbol-blanks = { $count } lacunas
symbol-space = espaço
symbol-apostrophe = apóstrofo
symbol-hyphen = hífen
symbol-dot = ponto
symbol-ellipsis = reticências
symbol-comma = vírgula
symbol-colon = dois-pontos
symbol-semicolon = ponto e vírgula
symbol-exclamation = ponto de exclamação
symbol-question = ponto de interrogação
symbol-opening-exclamation = exclamação invertida
symbol-opening-question = interrogação invertida
symbol-middle-dot = ponto médio
symbol-quote = aspas
symbol-ampersand = e comercial
symbol-slash = barra

## The rules

rules-start = Eu penso em uma palavra e você adivinha, uma letra de cada vez.
rules-blanks = O tabuleiro mostra uma lacuna ({ $blank }) para cada letra escondida, e as letras disponíveis são as que você ainda não tentou.
rules-blanks-plain = O tabuleiro mostra uma lacuna para cada letra escondida, e as letras disponíveis são as que você ainda não tentou.
rules-hit = Se você acerta uma letra, ela aparece em todas as posições certas.
rules-miss = Se erra, perde uma vida.
rules-miss-one-part = Se erra, perde uma vida e eu desenho uma parte do boneco na forca.
rules-miss-several-parts = Se erra, perde uma vida e eu desenho uma ou mais partes do boneco na forca.
rules-miss-maybe-a-part = Se erra, perde uma vida e talvez eu desenhe uma parte do boneco na forca.
rules-miss-flower = Se erra, perde uma vida, e a flor vai perdendo as pétalas.
rules-repeat = Repetir um palpite não tira vida, e tanto faz usar maiúsculas ou minúsculas.
rules-spellings = Se faltar uma tecla, você pode digitar { $spellings }.
rules-win = Para ganhar, preencha todas as lacunas.
rules-lose = { $lives ->
    [one] No primeiro erro, você perde.
   *[other] Com { $lives } erros, você perde.
}
rules-commands =
    hangman new              começar um jogo
    hangman guess { $letter }          tentar uma letra
    hangman solve PALAVRA    tentar a palavra inteira
    hangman hint             pedir uma letra como dica
    hangman show             ver o tabuleiro
    hangman give-up          desistir e ver a palavra
    hangman play             jogar no modo interativo

## The prompt of `play`

title = J O G O   D A   F O R C A
title-gentle = Adivinhe a palavra!
verb-give-up = desistir
    .also = desisto, eu desisto, desista
verb-help = ajuda
    .also = me ajuda, comandos
verb-hint = dica
    .also = dicas, pista, sugestão
verb-quit = sair
    .also = encerrar, parar
verb-rules = regras
    .also = instruções, como jogar
verb-show = mostrar
    .also = mostra, mostre, exibir
verb-solve = resolver
    .also = resolva, arriscar, responder
moves = Digite uma letra, ? ({ verb-hint }), solve PALAVRA, give-up ({ verb-give-up }) ou quit ({ verb-quit }).
help =
    Digite uma letra ou, se já souber, a palavra inteira.
    Também: ? ({ verb-hint }), solve ({ verb-solve }) PALAVRA, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Seu palpite:
ask-secret = Palavra secreta (não vai aparecer):
ask-clue = Dica (Enter para pular):
ask-enter = Aperte Enter para jogar.
ask-end-line = Essa tecla não é UTF-8. Aperte Enter.
ask-go-on = Você tem um jogo em andamento. Vamos continuar?
previous-lesson = Você tem uma lista nova, mas seu último jogo é da lista { $list }.
at-stake = Se você começar outro jogo, a palavra de hoje vai contar como derrota.
at-stake-day = Se você começar outro jogo, vai abandonar a palavra de { $day }.
at-stake-streak = Você também vai perder sua sequência de { days-in-a-row }.
ask-rules = Quer ver as regras?
ask-solve = Quer arriscar { $word }?
ask-give-up = Quer desistir e ver a palavra?
ask-again = Vamos jogar de novo?
ask-daily = Vamos jogar a palavra de hoje?
choice-yes = [S/n]
choice-no = [s/N]
answers-yes = s, sim
answers-no = n, não
answer-again = Responda s (sim) ou n (não), por favor.
sorry = Ops, { $cause }.
used-up = Todas as palavras desta lista já saíram. No próximo jogo, ela recomeça.
practice-done = Não sobrou nenhuma palavra para treinar. Muito bem!
practice-waiting = { $count ->
    [one] Falta treinar { $count } palavra desta lista. Use `{ $command }`.
   *[other] Falta treinar { $count } palavras desta lista. Use `{ $command }`.
}
summary = Você ganhou { $won } de { $games } jogos.
summary-missed = Para treinar:
goodbye = Valeu por jogar. Até logo!
goodbye-play = Seu jogo está salvo; continue com `{ $hangman } play`. Até logo!
goodbye-same = Seu jogo está salvo; continue com o mesmo comando. Até logo!
goodbye-resume = Seu jogo está salvo; para continuar, repita o comando com --resume. Até logo!

## stats, history and share

no-games = Você ainda não terminou nenhum jogo. Comece um com `{ $hangman } new`.
stats-played = Jogos
stats-won = Vitórias
stats-lost = Derrotas
stats-rate = Aproveitamento
stats-streak = Sequência atual
stats-best-streak = Melhor sequência
stats-mean = Média de erros
stats-daily-played = Palavras do dia jogadas
stats-daily-won = Palavras do dia acertadas
stats-daily-streak = Sequência diária
stats-best-daily-streak = Melhor sequência diária
stats-spoken = { $label }: { $value }.
stats-percent = { $percent }%
stats-decimal = { $whole },{ $tenths }
stats-chart = Vitórias por número de erros:
stats-wins = { $wins ->
    [one] { $wins } vitória
   *[other] { $wins } vitórias
} { $misses ->
    [0] sem erros
    [one] com { $misses } erro
   *[other] com { $misses } erros
}.
progress = Seu progresso em { $list }: { $won } de { $total }
progress-won = Acertadas
progress-missed = Para treinar
progress-unplayed = Ainda não jogadas
class-list = Palavras em { $list }: { $total }
class-player = Nome
class-wrong = Erros
class-hints = Dicas
class-date = Último jogo
class-no-date = nenhum
class-missed = As palavras que mais jogadores erraram:
class-more-missed = { $count ->
    [one] E mais { $count } palavra.
   *[other] E mais { $count } palavras.
}
class-none-missed = Ninguém errou nenhuma palavra.
history-won = vitória
history-lost = derrota
share-headline = { $title }: { $result } ({ $terms })
share-name = Jogo da forca
share-name-gentle = Adivinhe a palavra
share-won = { $misses ->
    [0] ganhei sem nenhum erro
    [one] ganhei com { $misses } erro
   *[other] ganhei com { $misses } erros
}
share-lost = { $misses ->
    [0] perdi sem nenhum erro
    [one] perdi com { $misses } erro
   *[other] perdi com { $misses } erros
}
share-gave-up = { $misses ->
    [0] desisti sem nenhum erro
    [one] desisti com { $misses } erro
   *[other] desisti com { $misses } erros
}
share-lives = { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}
share-hit = acerto
share-miss = erro
share-try = Tente a mesma palavra: { $command }
share-daily = Jogue a palavra do dia: { $command }
share-challenge = Consegue adivinhar a minha palavra?

## Errors

error = erro:
cause-no-game = ainda não há nenhum jogo em { $path }
step-no-game = Comece um com `{ $hangman } new`.
cause-no-save = o jogo salvo { $path } não existe
step-no-save = Confira o nome e a pasta.
cause-nothing-to-share = você ainda não terminou nenhum jogo
step-nothing-to-share = Termine um, ou compartilhe uma palavra sua com --word.
cause-no-daily-game = o histórico não tem nenhuma palavra do dia
step-no-daily-game = Jogue a de hoje com `{ $hangman } new --daily`.
cause-nothing-missed = não há nenhuma palavra desta lista para treinar
step-nothing-missed = Tire --missed para jogar com qualquer palavra da lista.
cause-missed-other-lists = não há palavras para treinar nesta lista, só em outras
step-missed-other-lists = Escolha uma dessas listas com --list.
cause-missed-other-lengths = esta lista não tem palavras desse tamanho para treinar
step-missed-other-lengths = Altere --min-length ou --max-length.
cause-day-won = você já jogou a palavra de { $day } e ganhou { $misses ->
    [0] sem erros
    [one] com { $misses } erro
   *[other] com { $misses } erros
}
cause-day-lost = você já jogou a palavra de { $day } e perdeu { $misses ->
    [0] sem erros
    [one] com { $misses } erro
   *[other] com { $misses } erros
}
step-day-played = Volte amanhã ou comece outro jogo com `{ $hangman } new`.
cause-daily-unfinished = você ainda não terminou a palavra de { $day } e, se começar outro jogo, ela vai contar como derrota
step-daily-unfinished = Jogue até o fim ou desista com `{ $hangman } give-up`.
cause-game-over = este jogo já terminou
step-game-over = Veja como ficou com `{ $hangman } show` ou comece outro com `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] a palavra tem { $expected } letra, não { $given }
   *[other] a palavra tem { $expected } letras, não { $given }
}
cause-does-not-fit = { $word } não bate com os seus palpites anteriores
step-word-refused = Você não perdeu nenhuma vida. Tente uma letra ou uma palavra que se encaixe.
cause-no-letter = você não digitou nenhuma letra
cause-digit = um número não é uma letra, e os números nunca ficam escondidos
cause-symbol = o símbolo “{ $symbol }” não é uma letra
step-one-letter = Tente uma letra, por exemplo com `{ $hangman } guess { $letter }`.
cause-outside-alphabet = a letra { $letter } não faz parte do alfabeto deste jogo
step-outside-alphabet = Você não perdeu nenhuma vida. Confira o layout do teclado.
cause-several-letters = você digitou mais de uma letra
cause-no-letter-shown = você digitou mais de uma letra, e ainda não há nenhuma à mostra
step-solve = Para arriscar essa palavra, use `{ $hangman } solve { $word }`.
cause-several-lines = você colou várias linhas, então a jogada não valeu
cause-unconfirmed-give-up = não sei se isso é um palpite; para desistir, digite give-up
cause-not-utf8 = esse texto não está em UTF-8
step-not-utf8 = A jogada não valeu. Configure seu terminal ou script para usar UTF-8.
cause-attempt-no-letter = essa não pode ser a palavra: não tem letras
cause-attempt-too-long = essa não pode ser a palavra: passa de { $limit } caracteres
step-attempt = Tente uma palavra inteira, por exemplo com `{ $hangman } solve PALAVRA`.

## The themes of the built-in lists

theme-animals = animais
theme-body = o corpo
theme-clothing = roupas
theme-computing = informática
theme-food = comida
theme-home = o lar
theme-jobs = profissões
theme-music = música
theme-nature = natureza
theme-places = lugares
theme-science = ciência
theme-sports = esportes
theme-transport = transporte
theme-a-hard-word = uma palavra difícil
theme-actions = ações
theme-colors = cores
theme-free-time = tempo livre
theme-greetings = cumprimentos
theme-numbers = números
theme-people = pessoas
theme-qualities = qualidades
theme-school = sala de aula
theme-time = o calendário
