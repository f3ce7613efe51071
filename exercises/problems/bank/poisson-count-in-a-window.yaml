title: Arrivals in a short window
skills: [2.3-poisson]
difficulty: 2
parameters: |
  minutes = choice([5, 10, 15, 20, 30])
  m = choice([1/2, 3/2, 2, 5/2, 3, 4])
  rate = m*60/minutes
  require(rate == floor(rate))
  what = choice(["Calls reach a help desk", "Lorries reach a weighbridge", "Orders reach a takeaway"])
  j = randint(2, 3)
  top = randint(2, 3)
  f(i, mu) = exp(-mu)*mu^i/factorial(i)
  head = sum([m^i/factorial(i) for i in range(top)])
model: |
  in_hour ~ Poisson(rate)
  X ~ Binomial(in_hour, minutes/60)
statement: |
  {@ what @} at an average rate of {@ rate @} an hour. The number in any period has a Poisson
  distribution, with mean proportional to the length of the period. Let $X$ be the number in a given
  {@ minutes @}-minute period. You may leave powers of $e$ in your answers.
parts:
  - name: point
    type: probability
    prompt: Find $P(X = {@ j @})$.
    answer: f(j, m)
    check:
      - P(X == j)
      - series(f(i, rate)*binomial(i, j)*(minutes/60)^j*(1 - minutes/60)^(i - j), i, j, 150)
    hint: First find the mean number in {@ minutes @} minutes.
    mistakes:
      - answer: f(j, rate)
        feedback: That uses the mean for a whole hour. Rescale it to {@ minutes @} minutes.
  - name: tail
    type: probability
    prompt: Find the probability of at least {@ top @} arrivals in the period.
    answer: 1 - head*exp(-m)
    follow_through: 1 - sum([point if i == j else f(i, m) for i in range(top)])
    check:
      - P(X >= top)
      - series(f(i, m), i, top, inf)
    follow_if: 0 < tail < 1
    hint: The complement has only a few terms. Where does a Poisson count start?
    mistakes:
      - answer: 1 - (head - 1)*exp(-m)
        feedback: The complement includes $X = 0$.
      - answer: 1 - head*exp(-m) - f(top, m)
        feedback: That is $P(X > {@ top @})$. "At least {@ top @}" includes {@ top @}.
  - name: given
    type: probability
    prompt: Given that there is at least one arrival in the period, find the probability that there are fewer than {@ top @}.
    answer: 1 - tail/(1 - exp(-m))
    check:
      - P(X < top, given=X >= 1)
      - series(f(i, m), i, 1, top - 1)/series(f(i, m), i, 1, inf)
    hint: Which values of $X$ satisfy both conditions? Divide their probability by $P(X \ge 1)$.
    mistakes:
      - answer: (head - 1)*exp(-m)
        feedback: That is the probability that both hold. Divide by the probability of the condition.
      - answer: head*exp(-m)/(1 - exp(-m))
        feedback: The condition rules out $X = 0$, so it must not be in the numerator.
solution: |
  The mean for {@ minutes @} minutes is ${@ rate @} \times \frac{{@ minutes @}}{60} = {@ m @}$, so $X \sim P({@ m @})$.

  **(a)** From the mass function,

  $$P(X = {@ j @}) = \frac{e^{-{@ m @}} \times {@ m @}^{{@ j @}}}{{@ j @}!} \approx {@ point @}.$$

  **(b)** Take away the values from 0 to {@ top - 1 @}:

  $$\begin{aligned} P(X \ge {@ top @}) &= 1 - e^{-{@ m @}}\left({@ join([tex(m^i/factorial(i)) for i in range(top)], " + ") @}\right) \\ &\approx {@ tail @}. \end{aligned}$$

  **(c)** Both conditions hold when $X$ is {@ "1" if top == 2 else "1 or 2" @}, so the answer is

  $$\frac{P(1 \le X < {@ top @})}{1 - P(X = 0)} = \frac{{@ head - 1 @}\,e^{-{@ m @}}}{1 - e^{-{@ m @}}} \approx {@ given @}.$$
