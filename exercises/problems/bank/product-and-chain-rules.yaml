title: The product and chain rules
skills: [4.2-derivatives]
difficulty: 1
parameters: |
  x = symbol(0.2, 2)
  a = randint(2, 5)
  n = randint(2, 5)
  b = randint(2, 7)
  m = randint(3, 6)
  base = choice([2, 3, 5, 10])
  k = randint(2, 4)
  sine = choice([true, false])
  wave = sin(k*x) if sine else cos(k*x)
  turned = cos(k*x) if sine else -sin(k*x)
statement: |
  Differentiate each function with respect to $x$, for $x > 0$. Here $\log$ is the natural logarithm.
parts:
  - name: times
    type: expression
    prompt: $x^{{@ n @}} e^{-{@ a @}x}$
    answer: x^(n - 1)*(n - a*x)*exp(-a*x)
    check: slope(x^n*exp(-a*x), x, x)
    hint: Use the product rule, with the chain rule for the exponential.
    mistakes:
      - answer: x^(n - 1)*(n + x)*exp(-a*x)
        feedback: Differentiating $e^{-{@ a @}x}$ brings down the derivative of the exponent.
      - answer: >
          -a*n*x^(n - 1)*exp(-a*x)
        feedback: The derivative of a product is not the product of the derivatives.
  - name: power
    type: expression
    prompt: $({@ b @} + x^2)^{-{@ m @}}$
    answer: >
      -2*m*x/(b + x^2)^(m + 1)
    check: slope((b + x^2)^(-m), x, x)
    hint: Differentiate the outer power, then multiply by the derivative of the bracket.
    mistakes:
      - answer: >
          -m/(b + x^2)^(m + 1)
        feedback: The chain rule also needs the derivative of what is inside the bracket.
      - answer: >
          -2*m*x/(b + x^2)^(m - 1)
        feedback: Differentiating lowers a power by one, so a negative power becomes more negative.
  - name: mixed
    type: expression
    prompt: ${@ base @}^x + {@ wave @}$
    answer: base^x*log(base) + k*turned
    check: slope(base^x + wave, x, x)
    hint: Write ${@ base @}^x$ as $e^{x \log {@ base @}}$.
    mistakes:
      - answer: base^x*log(base) + turned
        feedback: The trigonometric term needs the chain rule. Multiply by the derivative of ${@ k @}x$.
      - answer: x*base^(x - 1) + k*turned
        feedback: The power rule is for a constant exponent. Here the exponent is the variable.
      - answer: base^x + k*turned
        feedback: Only $e^x$ is its own derivative. Another base brings a constant factor.
solution: |
  **(a)** By the product rule, with the inner derivative $-{@ a @}$, we get

  $${@ n*x^(n - 1) @}\,e^{-{@ a @}x} - {@ a*x^n @}\,e^{-{@ a @}x}.$$

  **(b)** The inner function ${@ b @} + x^2$ has derivative $2x$, so the chain rule gives

  $$-{@ m @}({@ b @} + x^2)^{-{@ m + 1 @}} \cdot 2x = {@ power @}.$$

  **(c)** Since ${@ base @}^x = e^{x\log {@ base @}}$, the inner derivative in the first term is $\log {@ base @}$. In the
  second it is {@ k @}. The derivative is

  $${@ base @}^x \log {@ base @} {@ signed(k*turned) @}.$$
