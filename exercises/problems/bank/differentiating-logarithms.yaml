title: Differentiating logarithms
skills: [4.2-derivatives]
difficulty: 2
parameters: |
  x = symbol(0.1, 0.9)
  a, b = sample(range(2, 10), 2)
  c = randint(2, 6)
  k = randint(2, 4)
statement: |
  For $0 < x < 1$, let

  $$\begin{aligned} f(x) &= \log\left(x^{{@ a @}} (1 - x)^{{@ b @}}\right), \\ g(x) &= \log\left({@ c @} + e^{{@ k @}x}\right), \end{aligned}$$

  where $\log$ is the natural logarithm. Give your answers in terms of $x$.
parts:
  - name: first
    type: expression
    prompt: Find $f'(x)$.
    answer: a/x - b/(1 - x)
    check: slope(log(x^a*(1 - x)^b), x, x)
    hint: Before you differentiate, turn the logarithm of the product into a sum, and bring the powers down.
    mistakes:
      - answer: a/x + b/(1 - x)
        feedback: The inner derivative of $1 - x$ is $-1$.
      - answer: 1/(x^a*(1 - x)^b)
        feedback: The derivative of $\log u$ is $u'/u$. You have left out $u'$.
  - name: second
    type: expression
    prompt: Find $f''(x)$.
    answer: diff(first, x)
    check: slope(log(x^a*(1 - x)^b), x, x, 2)
    hint: Write each term of (a) as a power $-1$, and watch the signs.
    mistakes:
      - answer: >
          -a/x^2 + b/(1 - x)^2
        feedback: Check the sign of the term in $1 - x$. Its inner derivative brings one more minus sign.
  - name: of_sum
    type: expression
    prompt: Find $g'(x)$.
    answer: k*exp(k*x)/(c + exp(k*x))
    check: slope(log(c + exp(k*x)), x, x)
    hint: No law of logarithms helps here. Use the chain rule.
    mistakes:
      - answer: k
        feedback: The logarithm of a sum is not the sum of the logarithms. Only products split.
      - answer: 1/(c + exp(k*x))
        feedback: Multiply by the derivative of what is inside the logarithm.
      - answer: exp(k*x)/(c + exp(k*x))
        feedback: The exponential has an inner derivative of its own.
solution: |
  **(a)** The logarithm of a product splits, so

  $$\begin{aligned} f(x) &= {@ a @}\log x + {@ b @}\log(1 - x), \\ f'(x) &= \frac{{@ a @}}{x} - \frac{{@ b @}}{1 - x}. \end{aligned}$$

  The minus sign is the derivative of $1 - x$.

  **(b)** The derivative of $(1 - x)^{-1}$ is $+(1 - x)^{-2}$, as two minus signs cancel. So

  $$f''(x) = -\frac{{@ a @}}{x^2} - \frac{{@ b @}}{(1 - x)^2}.$$

  **(c)** The logarithm of a sum does not split. The derivative of $\log u$ is $u'/u$, so

  $$g'(x) = \frac{{@ k @}e^{{@ k @}x}}{{@ c @} + e^{{@ k @}x}}.$$
