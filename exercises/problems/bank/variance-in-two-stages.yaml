title: Variance in two stages
skills: [3.7-total-variance]
difficulty: 2
parameters: |
  place, things, amount = choice([("a kiosk serves in an hour", "customers", "spends an amount, in pounds,"),
    ("a garage takes in on one day", "repair jobs", "takes a time, in hours,"), ("a depot receives in an hour", "parcels", "has a weight, in kg,")])
  rate = randint(3, 9)
  m = randint(2, 6)
  v = choice([1, 2, 3, 5, 6])
  require(v != m and v != m^2)
  N = symbol(0, 12, integer=true)
model: |
  K ~ Poisson(rate)
  # A sum of K independent gamma amounts, each with mean m and variance v.
  G ~ Gamma(max(K, 1)*m^2/v, m/v)
  T = G if K > 0 else 0
statement: |
  The number $N$ of {@ things @} that {@ place @} is Poisson with mean {@ rate @}. Each {@ amount @} with mean {@ m @} and
  variance {@ v @}. These values are independent of one another and of $N$. Let $T$ be their total, which is 0 if $N = 0$.
parts:
  - name: within
    type: number
    prompt: Find $E[\Var(T \mid N)]$.
    answer: v*rate
    check: E((T - m*K)^2)
    follow_if: within > 0
    hint: Given $N$, the total is a sum of $N$ independent terms.
    mistakes:
      - answer: v*(rate + rate^2)
        feedback: |
          The total is a sum of $N$ separate values, not $N$ times one value. Their variances add.
  - name: among
    type: number
    prompt: Find $\Var(E[T \mid N])$.
    answer: m^2*rate
    check: Var(m*K)
    follow_if: among > 0
    hint: Write $E[T \mid N]$ as a multiple of $N$.
    mistakes:
      - answer: m*rate
        feedback: A constant comes out of a variance squared.
  - name: total
    type: number
    prompt: Find $\Var T$.
    answer: within + among
    check:
      - Var(T)
      - slope(rate*((1 - u*v/m)^(-m^2/v) - 1), u, 0, 2)
    hint: Use the law of total variance.
    mistakes:
      - answer: within
        feedback: That is only the variation for a fixed $N$. The number of terms varies too.
      - answer: among
        feedback: That is only the variation caused by $N$. The individual values vary too.
solution: |
  **(a)** Given $N$, variances add: $\Var(T \mid N) = {@ v*N @}$. Since $E[N] = {@ rate @}$, its mean is {@ within @}.

  **(b)** $E[T \mid N] = {@ m*N @}$, and a Poisson variance equals its mean, so this has variance ${@ m @}^2 \times {@ rate @} = {@ among @}$.

  **(c)** Both sources of variation count:

  $$\begin{aligned} \Var T &= E[\Var(T \mid N)] + \Var(E[T \mid N]) \\ &= {@ within @} + {@ among @} = {@ total @}. \end{aligned}$$
