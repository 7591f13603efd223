### Portuguese, as spoken in Brazil.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = O jogo anterior conta como perdido.
abandoned-unplayed = O jogo anterior não conta.
dealt-daily = Palavra do dia, { $day }.
dealt-progress = Palavra { $number } de { $total }.
dealt-length = { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
dealt-word = Pensei em uma palavra de { dealt-length }.
dealt-phrase = Pensei em uma frase de { dealt-length }.
dealt-word-evil = Pensei em uma palavra de { dealt-length }… mas ainda posso trocá-la.
dealt-phrase-evil = Pensei em uma frase de { dealt-length }… mas ainda posso trocá-la.
dealt-english = A palavra está em inglês. Para jogar em português, use --language pt
dealt-all = Para palavras comuns com tradução, use --list english
resumed = Que bom que você voltou! Digite uma letra, ou help para ter ajuda.
daily-waits = A palavra de hoje espera você terminar este jogo.
daily-waits-for-day = A palavra de hoje espera você terminar a de { $day }.
daily-waits-for-streak = { daily-waits-for-day } Se você ganhar, sua sequência continua.
daily-over = Você já jogou a palavra de hoje. Compartilhe com `{ $hangman } share`.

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
    [one] Tente { $letter }: { $count } palavra ainda serve.
   *[other] Tente { $letter }: { $count } palavras ainda servem.
}
hint-unlisted = Nenhuma palavra da lista serve. Tente { $letter }, que parece provável.
hint-none = Nenhuma palavra da lista serve, e você já tentou todas as letras.
dealt-elsewhere = Outro terminal sorteou uma palavra nova, então essa jogada não valeu.
ended-elsewhere = Este jogo terminou em outro terminal.

## What a miss draws

part-head = Primeiro vem a cabeça.
part-body = Agora, o corpo.
part-right-arm = Sobe o braço direito.
part-left-arm = Lá vai o braço esquerdo.
part-right-leg = Desce a perna direita.
part-left-leg = E a perna esquerda.
part-left-hand = Aparece a mão esquerda.
part-right-hand = Aqui está a mão direita.
part-right-foot = É a vez do pé direito.
part-left-foot = Por último, o pé esquerdo.
petal-falls = Cai uma pétala.

## The board

letters = Letras disponíveis:
letters-in = Letras disponíveis ({ $language }):
other-letters-word = Esta palavra também tem letras que não estão na lista.
other-letters-phrase = Esta frase também tem letras que não estão na lista.
clue = Dica: { $clue }
wrong = Erros: { $guesses }
wrong-none = Erros: nenhum
lives = Vidas: { $left } de { $lives }

## Below the board

you-won = Você ganhou!
you-lost = Você perdeu.
was-word = A palavra era { $word }.
was-phrase = A frase era { $word }.
was-word-in = A palavra ({ $language }) era { $word }.
was-phrase-in = A frase ({ $language }) era { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
}
streak = Sua sequência: { days-in-a-row }.
wins-in-a-row = São { $wins } vitórias seguidas!
hint-count = { $hints ->
    [one] { $hints } sugestão
   *[other] { $hints } sugestões
}
hints-used = Você pediu { hint-count }.
guesses-none = Você não deu nenhum palpite.
guesses = { $count ->
    [one] Você deu { $count } palpite: { $guesses }.
   *[other] Você deu { $count } palpites: { $guesses }.
}
next-game = Comece outro jogo com `{ $hangman } new`.
first-guess = Tente uma letra, por exemplo com `{ $hangman } guess { $letter }`.
starts-over = Todas as palavras desta lista já saíram, então ela começa de novo.

## The plain board

reads-word = A palavra está assim: { $places }.
reads-phrase = A frase está assim: { $places }.
plain-wrong = Erros: { $guesses }.
plain-lives = Vidas que restam: { $left } de { $lives }.
plain-no-letters = nenhuma
symbol-blank = lacuna
symbol-space = espaço
symbol-apostrophe = apóstrofo
symbol-hyphen = hífen
symbol-dot = ponto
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

## The rules

rules-start = Eu penso em uma palavra e você adivinha, uma letra de cada vez.
rules-blanks = O quadro mostra uma lacuna ({ $blank }) para cada letra escondida, e as letras disponíveis são as que você ainda não tentou.
rules-blanks-plain = O quadro mostra uma lacuna para cada letra escondida, e as letras disponíveis são as que você ainda não tentou.
rules-hit = Se você acerta, a letra aparece em todos os seus lugares.
rules-miss = Se erra, perde uma vida.
rules-miss-one-part = Se erra, perde uma vida e eu desenho uma parte do boneco na forca.
rules-miss-several-parts = Se erra, perde uma vida e eu desenho uma ou mais partes do boneco na forca.
rules-miss-maybe-a-part = Se erra, perde uma vida e talvez eu desenhe uma parte do boneco na forca.
rules-miss-flower = Se erra, perde uma vida, e a flor vai perdendo as pétalas.
rules-repeat = Repetir não custa nada, e tanto faz maiúscula ou minúscula.
rules-win = Preencha todas as lacunas e você ganha.
rules-lose = { $lives ->
    [one] Com { $lives } erro, você perde.
   *[other] Com { $lives } erros, você perde.
}
rules-commands =
    hangman new              começar um jogo
    hangman guess { $letter }          tentar uma letra
    hangman solve PALAVRA    tentar a palavra inteira
    hangman hint             pedir uma boa letra
    hangman show             ver o quadro
    hangman give-up          desistir e ver a palavra
    hangman play             jogar no modo interativo

## The prompt of `play`

title = J O G O   D A   F O R C A
title-gentle = Adivinhe a palavra!
verb-give-up = desistir
verb-help = ajuda
verb-hint = sugestão
verb-quit = sair
verb-rules = regras
verb-show = mostrar
verb-solve = resolver
moves = Digite uma letra, ? ({ verb-hint }), solve PALAVRA, give-up ({ verb-give-up }), quit ({ verb-quit }).
help =
    Digite uma letra para tentar, ou a palavra inteira para resolver.
    Também: ? ({ verb-hint }), solve ({ verb-solve }) PALAVRA, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Seu palpite:
ask-secret = Palavra secreta (não vai aparecer):
ask-clue = Dica (Enter para nenhuma):
ask-enter = Aperte Enter para jogar.
ask-end-line = Essa tecla não é UTF-8. Aperte Enter.
ask-go-on = Você tem um jogo pela metade. Vamos continuar?
previous-lesson = Você tem uma lista nova, mas seu último jogo é de { $list }.
at-stake = Com outro jogo, a palavra de hoje contaria como perdida.
at-stake-day = Com outro jogo, você abandonaria a palavra de { $day }.
at-stake-streak = Isso acabaria com sua sequência: { days-in-a-row }.
ask-rules = Quer ver as regras?
ask-solve = Quer arriscar { $word }?
ask-give-up = Desistir e ver a palavra?
ask-again = Vamos jogar de novo?
ask-daily = Vamos jogar a palavra de hoje?
choice-yes = [S/n]
choice-no = [s/N]
answers-yes = s, sim
answers-no = n, não
answer-again = Responda s (sim) ou n (não), por favor.
sorry = Ops, { $cause }.
used-up = Você chegou ao fim da lista; com outro jogo ela começa de novo.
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
goodbye-resume = Seu jogo está salvo; continue com o mesmo comando e --resume. Até logo!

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
stats-daily-streak = Sequência de dias
stats-best-daily-streak = Melhor sequência de dias
stats-spoken = { $label }: { $value }.
stats-percent = { $percent }%
stats-decimal = { $whole },{ $tenths }
stats-chart = Vitórias por número de erros:
stats-wins = Erros: { $misses }; vitórias: { $wins }.
progress = Seu progresso em { $list }: { $won } de { $total }
progress-won = Acertadas
progress-missed = Para treinar
progress-unplayed = Ainda não jogadas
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
share-lives = { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}
share-hit = acerto
share-miss = erro
share-try = Tente a mesma palavra: { $command }
share-challenge = Você adivinha a minha palavra?

## Errors

error = erro
cause-no-game = ainda não há nenhum jogo em { $path }
step-no-game = Comece um com `{ $hangman } new`.
cause-no-save = o jogo salvo { $path } não existe
step-no-save = Confira o nome e a pasta.
cause-nothing-to-share = você ainda não terminou nenhum jogo
step-nothing-to-share = Termine um, ou compartilhe uma palavra sua com --word.
cause-no-daily-game = o histórico não tem nenhuma palavra do dia
step-no-daily-game = Jogue a de hoje com `{ $hangman } new --daily`.
cause-nothing-missed = não há nenhuma palavra desta lista para treinar
step-nothing-missed = Tire --missed para jogar com qualquer uma.
cause-missed-other-lists = não há nenhuma palavra desta lista para treinar, mas há de outras listas
step-missed-other-lists = Escolha a lista com --list.
cause-missed-other-lengths = nenhuma palavra para treinar tem o tamanho pedido
step-missed-other-lengths = Altere --min-length ou --max-length.
cause-day-won = você já jogou a palavra de { $day } e ganhou (erros: { $misses })
cause-day-lost = você já jogou a palavra de { $day } e perdeu (erros: { $misses })
step-day-played = Volte amanhã, ou jogue outra com `{ $hangman } new`.
cause-daily-unfinished = a palavra de { $day } ainda não terminou, e com outro jogo contaria como perdida
step-daily-unfinished = Termine-a ou desista com `{ $hangman } give-up`.
cause-game-over = este jogo já terminou
step-game-over = Veja com `{ $hangman } show`, ou comece outro com `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] a palavra tem { $expected } letra, não { $given }
   *[other] a palavra tem { $expected } letras, não { $given }
}
cause-does-not-fit = { $word } não se encaixa no tabuleiro
step-word-refused = Você não perde nenhuma vida. Tente uma letra ou uma palavra que se encaixe.
cause-no-letter = você não digitou nenhuma letra
cause-digit = um número não é uma letra, e os números nunca ficam escondidos
cause-symbol = o sinal “{ $symbol }” não é uma letra
step-one-letter = Tente uma letra, por exemplo com `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } não é uma letra deste jogo
step-outside-alphabet = Você não perde nenhuma vida. Confira o layout do teclado.
cause-several-letters = isso é mais de uma letra
step-solve = Para tentar como palavra inteira, use `{ $hangman } solve { $word }`.
cause-several-lines = são várias linhas, então nenhuma foi jogada
cause-unconfirmed-give-up = isso pode ser um palpite; para desistir, envie give-up
cause-not-utf8 = esse texto não está em UTF-8
step-not-utf8 = Nada foi jogado. Configure seu terminal ou script para UTF-8.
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
