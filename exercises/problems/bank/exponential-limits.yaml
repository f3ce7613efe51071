title: Limits that lead to an exponential
skills: [4.4-limit]
difficulty: 1
parameters: |
  a = choice([-4, -3, -2, 2, 3, 4])
  k = randint(2, 5)
  b = randint(2, 6)
  c = randint(1, 4)
  x = symbol(-2, 2)
  require(k != b)
  big = 10^8
statement: |
  Find the limit of each expression as $n \to \infty$.
parts:
  - name: plain
    type: number
    prompt: $\displaystyle\left(1 {@ "+" if a > 0 else "-" @} \frac{{@ abs(a) @}}{n}\right)^n$
    answer: exp(a)
    check: (1 + a/big)^big
    hint: Compare it with $(1 + x/n)^n$.
    mistakes:
      - answer: 1
        feedback: The bracket tends to 1, but the power grows at the same time, and neither effect wins.
      - answer: exp(-a)
        feedback: The exponent keeps the sign that it has in the bracket.
  - name: scaled
    type: expression
    prompt: $\displaystyle\left(1 - \frac{x}{{@ b @}n}\right)^{{@ k @}n}$, in terms of the real number $x$.
    answer: exp(-k*x/b)
    check: exp(k*big*log(1 - x/(b*big)))
    hint: Write it as an $n$th power, raised to a fixed power.
    mistakes:
      - answer: 1
        feedback: The bracket tends to 1, but the power grows at the same time, and neither effect wins.
      - answer: exp(k*x/b)
        feedback: The exponent keeps the sign that it has in the bracket.
      - answer: exp(-x/b)
        feedback: The power is ${@ k @}n$, not $n$. Raise your limit to the power {@ k @}.
  - name: ratio
    type: number
    prompt: $\displaystyle\left(\frac{n}{n + {@ c @}}\right)^{n + {@ k @}}$
    answer: exp(-c)
    check: (big/(big + c))^(big + k)
    hint: Turn the fraction upside down, and split off the fixed part of the power.
    mistakes:
      - answer: 1
        feedback: The bracket tends to 1, but the power grows at the same time, and neither effect wins.
      - answer: exp(c)
        feedback: The bracket is below 1, so the limit cannot be above 1.
solution: |
  For every real $x$, $(1 + x/n)^n \to e^x$.

  **(a)** Take $x = {@ a @}$. The limit is $e^{{@ a @}}$.

  **(b)** Use the same result with $-x/{@ b @}$ in place of $x$, and then take the fixed power:

  $$\left[\left(1 - \frac{x/{@ b @}}{n}\right)^n\right]^{{@ k @}} \to {@ exact(scaled) @}.$$

  **(c)** Inverting the fraction gives

  $$\left(1 + \frac{{@ c @}}{n}\right)^{-n} \left(1 + \frac{{@ c @}}{n}\right)^{-{@ k @}}.$$

  The first factor tends to $e^{-{@ c @}}$. The second has a fixed power, so it tends to 1. The limit is $e^{-{@ c @}}$.
