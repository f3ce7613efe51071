title: Mean and variance of a combination
skills: [2.3-linear]
difficulty: 2
parameters: |
  n, p = choice([(6, 1/3), (9, 1/3), (9, 2/3), (8, 1/4), (8, 3/4), (10, 1/5), (10, 2/5), (5, 3/5)])
  rate = randint(2, 4)
  a = randint(3, 6)
  b = randint(2, 5)
  require(a != b)
  c = choice([5, 10, 15, 20])
  mX = n*p
  vX = n*p*(1 - p)
model: |
  sales ~ iid(Bernoulli(p), n)
  X = sum(sales)
  Y ~ Poisson(rate)
  W = a*X - b*Y + c
statement: |
  In a shift, a telephone seller makes $X \sim B({@ n @}, {@ frac(p) @})$ sales and receives $Y$ complaints,
  where $Y$ is Poisson with mean {@ rate @} and is independent of $X$. Her bonus, in pounds, is

  $$W = {@ a @}X - {@ b @}Y + {@ c @}.$$
parts:
  - name: EW
    type: number
    prompt: Find $E[W]$.
    answer: a*mX - b*rate + c
    check:
      - E(W)
      - sum([pmf(Binomial(n, p), i)*a*i for i in range(n + 1)]) + series((c - b*j)*exp(-rate)*rate^j/factorial(j), j, 0, 40)
    hint: Expectation is linear, and the mean of a constant is that constant.
    mistakes:
      - answer: a*mX - b*rate
        feedback: Adding a constant moves the mean by that constant.
  - name: VW
    type: number
    prompt: Find $\Var W$.
    answer: a^2*vX + b^2*rate
    check:
      - Var(W)
      - slope(n*log(1 - p + p*exp(a*t)) + rate*(exp(-b*t) - 1) + c*t, t, 0, 2)
    hint: Find what each coefficient does to a variance, and what the constant does.
    mistakes:
      - answer: a*vX + b*rate
        feedback: A coefficient is squared when it comes out of a variance.
      - answer: a*vX - b*rate
        feedback: Coefficients are squared when they come out of a variance, and so is a minus sign.
      - answer: a^2*vX - b^2*rate
        feedback: Subtracting an independent variable adds to the spread, since $(-{@ b @})^2$ is positive.
      - answer: a^2*vX + b^2*rate + c
        feedback: Adding a constant shifts every value equally, so it does not change the variance.
  - name: EXY
    type: number
    prompt: Find $E[XY]$.
    answer: mX*rate
    check: E(X*Y)
    hint: Use independence.
  - name: EXW
    type: number
    prompt: Find $E[XW]$.
    answer: a*(vX + mX^2) - b*EXY + c*mX
    check:
      - E(X*W)
      - sum([pmf(Binomial(n, p), i)*i*(a*i - b*rate + c) for i in range(n + 1)])
    hint: Multiply out $XW$. You can get $E[X^2]$ from the mean and variance of $X$.
    mistakes:
      - answer: mX*EW
        feedback: $W$ is built from $X$, so they are not independent, and $E[X^2]$ is not $(E[X])^2$.
solution: |
  $X$ has mean $np = {@ mX @}$ and variance $npq = {@ frac(vX) @}$. The mean and variance of $Y$ are both {@ rate @}.

  **(a)** By linearity,

  $$E[W] = {@ a @} \times {@ mX @} - {@ b @} \times {@ rate @} + {@ c @} = {@ EW @}.$$

  **(b)** The constant drops out, the coefficients are squared, and by independence the variances add:

  $$\Var W = {@ a @}^2 \times {@ frac(vX) @} + (-{@ b @})^2 \times {@ rate @} = {@ frac(VW) @}.$$

  **(c)** By independence, $E[XY] = {@ mX @} \times {@ rate @} = {@ EXY @}$.

  **(d)** First, $E[X^2] = {@ frac(vX) @} + {@ mX @}^2 = {@ frac(vX + mX^2) @}$. Then

  $$\begin{aligned} E[XW] &= {@ a @}E[X^2] - {@ b @}E[XY] + {@ c @}E[X] \\ &= {@ frac(EXW) @}. \end{aligned}$$
