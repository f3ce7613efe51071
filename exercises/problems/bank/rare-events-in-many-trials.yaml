title: Rare events in many trials
skills: [3.7-poisson-approx]
difficulty: 1
parameters: |
  things, event = choice([("parcels sent by a shop", "goes astray"), ("pixels in a small display", "is dead"),
    ("policies held with an insurer", "leads to a large claim"), ("seeds in a sack", "is a weed seed")])
  n = choice([500, 1000, 2000, 2500, 5000])
  rate = choice([1.5, 2, 2.5, 3, 4])
  p = rate/n
  k = randint(1, 3)
  j = choice([2, 3])
model: |
  X ~ Binomial(n, p)
statement: |
  Each of {@ n @} {@ things @} {@ event @} with probability ${@ p @}$, independently of the rest. Let $X$ be the number for
  which this happens. You may leave powers of $e$ in your answers.
parts:
  - name: approx
    type: distribution
    prompt: Name the Poisson distribution that approximates that of $X$, with its parameter.
    answer: Poisson(n*p)
    check: about(law(X), 0.01)
    hint: Match the means.
    mistakes:
      - answer: Poisson(p)
        feedback: That is the mean for a single trial. The parameter is the expected total.
      - answer: Binomial(n, p)
        feedback: That is the exact distribution. Which Poisson distribution is close to it?
  - name: point
    type: probability
    prompt: Use this approximation to find $P(X = {@ k @})$.
    answer: exp(-mean(approx))*mean(approx)^k/factorial(k)
    check:
      - about(P(X == k), 0.02)
      - slope(exp(rate*(u - 1)), u, 0, k)/factorial(k)
    hint: The Poisson mass function is $e^{-\lambda}\lambda^x/x!$.
    mistakes:
      - answer: exp(-p)*p^k/factorial(k)
        feedback: The Poisson parameter is $np$, not $p$.
  - name: tail
    type: probability
    prompt: Use it to find $P(X \ge {@ j @})$.
    answer: 1 - exp(-mean(approx))*sum([mean(approx)^i/factorial(i) for i in range(j)])
    follow_through: 1 - sum([point if i == k else pmf(approx, i) for i in range(j)])
    check:
      - about(P(X >= j), 0.02)
      - quad(pdf(Gamma(j, 1), u), u, 0, rate)
    hint: Subtract the small values from 1, starting with zero.
    mistakes:
      - answer: 1 - cdf(Poisson(rate), j)
        feedback: The event includes $X = {@ j @}$, so do not subtract that term.
      - answer: 1 - cdf(Poisson(rate), j - 1) + exp(-rate)
        feedback: The complement also includes $X = 0$.
solution: |
  **(a)** $X \sim B({@ n @}, {@ p @})$ with $n$ large and $p$ small, so it is close to Poisson with the same mean,
  $\lambda = {@ n @} \times {@ p @} = {@ rate @}$.

  **(b)** From the mass function $e^{-\lambda}\lambda^x/x!$,

  $$P(X = {@ k @}) \approx {@ exact(point) @} \approx {@ point @}.$$

  **(c)** Subtract the masses at {@ "0 and 1" if j == 2 else "0, 1 and 2" @}:

  $$\begin{aligned} P(X \ge {@ j @}) &\approx 1 - e^{-{@ rate @}}({@ join([tex(rate^i/factorial(i)) for i in range(j)], " + ") @}) \\ &\approx {@ tail @}. \end{aligned}$$
