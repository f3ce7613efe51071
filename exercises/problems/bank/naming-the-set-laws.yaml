title: Naming and using the laws of sets
skills: [4.1-laws]
difficulty: 1
parameters: |
  A = event()
  B = event()
  C = event()
  X, Y, Z = shuffle([A, B, C])
  x, y, z = (tex(X), tex(Y), tex(Z))
  o, d = shuffle([" \cup ", " \cap "])
  law = randint(0, 3)
  identity = [x + o + y + " = " + y + o + x,
    x + o + "(" + y + o + z + ") = (" + x + o + y + ")" + o + z,
    x + o + "(" + y + d + z + ") = (" + x + o + y + ")" + d + "(" + x + o + z + ")",
    "(" + x + o + y + ")^c = " + x + "^c" + d + y + "^c"][law]
  rows = product([true, false], repeat=3)
  union = choice([true, false])
statement: |
  $A$, $B$ and $C$ are subsets of $\Omega$. One of the laws of sets says that

  $${@ identity @}.$$
parts:
  - name: named
    type: choice
    prompt: Which law is this?
    shuffle: false
    options:
      - text: A commutative law
        correct: law == 0
        check: count(identity, "(") == 0
        feedback: A commutative law only swaps the order of two sets.
      - text: An associative law
        correct: law == 1
        check: count(identity, "(") == 2 and d not in identity
        feedback: An associative law only moves brackets, and involves a single operation.
      - text: A distributive law
        correct: law == 2
        check: count(identity, "(") == 3
        feedback: A distributive law spreads one operation over the other, like multiplying out a bracket.
      - text: One of De Morgan's laws
        correct: law == 3
        check: >
          "^c" in identity
        feedback: De Morgan's laws are about complements.
    hint: Look at what changes from left to right. Is it the order, the brackets or the operations?
  - name: morgan
    type: event
    prompt: Write $({@ Y @}^c {@ "\cup" if union else "\cap" @} {@ Z @}^c)^c$ with no complements or differences.
    answer: Y & Z if union else Y | Z
    check: not (not Y or not Z) if union else not (not Y and not Z)
    forbid: [complement, difference, symmetric]
    hint: Move the outer complement inside the bracket. What happens to the operation?
    mistakes:
      - answer: Y | Z if union else Y & Z
        feedback: When a complement passes inside a bracket, $\cup$ and $\cap$ are exchanged.
  - name: pieces
    type: event
    prompt: >
      The set ${@ Z @}$ is the union of ${@ Z @} \cap {@ X @}$ and a second set that is disjoint from
      it. Give the second set.
    answer: Z & ~X
    check: Z and not (Z and X)
    hint: Cut ${@ Z @}$ into the piece inside ${@ X @}$ and the piece outside it.
    mistakes:
      - answer: >
          ~X
        feedback: That includes outcomes outside ${@ Z @}$ as well.
      - answer: X & ~Z
        feedback: The second piece must lie inside ${@ Z @}$.
solution: |
  **(a)** {@ ["Only the order of the two sets changes, so this is a commutative law.",
    "Only the brackets move, so this is an associative law.",
    "One operation is spread over the other, so this is a distributive law.",
    "A complement passes inside a bracket and the operation changes, so this is one of De Morgan's laws."][law] @}
  It also holds with $\cup$ and $\cap$ exchanged.

  **(b)** By De Morgan's law, complement each set and exchange the operation. Double complements cancel, which leaves
  ${@ morgan @}$.

  **(c)** Each member of ${@ Z @}$ is either in ${@ X @}$ or not, and never both, so

  $${@ Z @} = ({@ Z & X @}) \cup ({@ pieces @}).$$
