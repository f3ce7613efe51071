title: Conditioning in a table of counts
skills: [1.3-conditional]
difficulty: 1
parameters: |
  things, one, rows, columns, row_words, column_words = choice([
    ("parcels", "parcel", ["Express", "Standard"], ["Late", "On time"], ["went express", "went standard"], ["was late", "was on time"]),
    ("seedlings", "seedling", ["Indoors", "Outdoors"], ["Flowered", "Did not"], ["grew indoors", "grew outdoors"], ["flowered", "did not flower"]),
    ("bookings", "booking", ["Online", "By phone"], ["Cancelled", "Kept"], ["was made online", "was made by phone"], ["was cancelled", "was kept"]),
    ("driving tests", "test", ["Morning", "Afternoon"], ["Pass", "Fail"], ["was in the morning", "was in the afternoon"], ["was passed", "was failed"])])
  total = choice([40, 50, 60, 80])
  w = split(total, 4, least=4)
  counts = [w[:2], w[2:]]
  i = randint(0, 1)
  j = randint(0, 1)
  cell = counts[i][j]
  row = sum(counts[i])
  column = counts[0][j] + counts[1][j]
  union = row + column - cell
  require(row != column)
model: |
  R, C ~ Joint([0, 1], [0, 1], counts)
statement: |
  The table sorts {@ total @} {@ things @} in two ways.

  {@ table(counts, columns=columns, rows=rows) @}

  One {@ one @} is picked at random. Let $A$ be the event that it {@ row_words[i] @}, and $B$ the event
  that it {@ column_words[j] @}.
parts:
  - name: given_row
    type: probability
    prompt: Given that it {@ row_words[i] @}, what is the probability that it {@ column_words[j] @}?
    answer: cell/row
    check: P(C == j, given=R == i)
    hint: The condition leaves only one row of the table in play.
    mistakes:
      - answer: cell/total
        feedback: That is the probability of both events. Divide it by the probability of the condition.
      - answer: cell/column
        feedback: >
          You have conditioned on the wrong event. Divide by the size of the event that is known to have
          happened.
  - name: given_column
    type: probability
    prompt: Find $P(A \mid B)$.
    answer: cell/column
    check: P(R == i, given=C == j)
    hint: The event after the bar is the one that is known.
    mistakes:
      - answer: cell/total
        feedback: That is $P(A \cap B)$. Divide it by the probability of the condition.
      - answer: cell/row
        feedback: That is $P(B \mid A)$. The divisor comes from the event after the bar.
  - name: given_union
    type: probability
    prompt: Find $P(A \mid A \cup B)$.
    answer: row/union
    check: P(R == i, given=R == i or C == j)
    hint: Three cells of the table make up the condition. Which of them are in $A$?
    mistakes:
      - answer: row/(row + column)
        feedback: Your divisor counts the cell $A \cap B$ twice.
      - answer: row/total
        feedback: That is $P(A)$. The condition rules out one cell of the table.
solution: |
  When outcomes are equally likely, conditioning on an event means counting inside that event only.
  Here $A$ holds {@ row @} {@ things @}, $B$ holds {@ column @}, and {@ cell @} are in both.

  **(a)** By the definition,

  $$P(B \mid A) = \frac{P(A \cap B)}{P(A)} = \frac{{@ cell @}/{@ total @}}{{@ row @}/{@ total @}} = {@ frac(given_row) @}.$$

  **(b)** The overlap is the same, but now we count inside $B$: $P(A \mid B) = {@ cell @}/{@ column @}$.

  **(c)** $A \cup B$ holds ${@ row @} + {@ column @} - {@ cell @} = {@ union @}$ {@ things @}, and all of $A$ lies
  inside it. So $P(A \mid A \cup B) = {@ row @}/{@ union @}$.
