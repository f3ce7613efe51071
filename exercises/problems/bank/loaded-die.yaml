title: A loaded die
skills: [1.2-measure]
difficulty: 1
parameters: |
  n = choice([4, 6, 8])
  weights = [randint(1, 4) for i in range(n)]
  total = sum(weights)
  m = randint(2, n - 1)
  words, faces = choice([("even", range(2, n + 1, 2)), ("odd", range(1, n + 1, 2)),
    ("at least " + tex(m), range(m, n + 1)), ("at most " + tex(m), range(1, m + 1))])
  weight = sum([weights[i - 1] for i in faces])
  require(weight/total != len(faces)/n)
  times(w) = "$c$" if w == 1 else "$" + tex(w) + "c$"
model: |
  X ~ Discrete(range(1, n + 1), weights)
  fair ~ Discrete(range(1, n + 1))
statement: |
  A loaded die has {@ n @} faces. The table gives the probability of each score, in terms of a constant $c$.

  {@ table([times(w) for w in weights], columns=range(1, n + 1)) @}
parts:
  - name: c
    type: probability
    prompt: Find $c$.
    answer: 1/total
    check:
      - P(X == 1)/weights[0]
      - root(sum([w*u for w in weights]) - 1, u, 0, 1)
    follow_if: c*weight < 1
    hint: The scores are disjoint and make up $\Omega$, and $P(\Omega) = 1$.
    mistakes:
      - answer: 1/n
        feedback: The faces are not equally likely. Add the entries of the table and set the total equal to 1.
  - name: p_event
    type: probability
    prompt: Find the probability that the score is {@ words @}.
    answer: weight*c
    check: P(X in faces)
    hint: Add the probabilities of the scores that make up the event.
    mistakes:
      - answer: len(faces)/n
        feedback: Counting faces works only when they are equally likely. Add their probabilities instead.
  - name: p_fair
    type: probability
    prompt: What would the probability of that event be if the die were fair?
    answer: len(faces)/n
    check: P(fair in faces)
    hint: When outcomes are equally likely, count them.
solution: |
  **(a)** The scores are disjoint events whose union is $\Omega$, so their probabilities add up to 1.
  This gives ${@ total @}c = 1$, so $c = {@ frac(c) @}$.

  **(b)** The event is ${@ set(faces) @}$. By additivity its probability is

  $$({@ join([weights[i - 1] for i in faces], " + ") @})\,c = {@ frac(p_event) @}.$$

  **(c)** On a fair die each face has probability $1/{@ n @}$. The event holds {@ len(faces) @} of the
  faces, so its probability is ${@ frac(p_fair) @}$.
