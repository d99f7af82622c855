format: 1
name: A hundred squares with chutes and ladders
about: Ten rows of ten, with nine ladders and ten chutes.

layout:
  grid: |
    100 99  98  97  96  95  94  93  92  91
    81  82  83  84  85  86  87  88  89  90
    80  79  78  77  76  75  74  73  72  71
    61  62  63  64  65  66  67  68  69  70
    60  59  58  57  56  55  54  53  52  51
    41  42  43  44  45  46  47  48  49  50
    40  39  38  37  36  35  34  33  32  31
    21  22  23  24  25  26  27  28  29  30
    20  19  18  17  16  15  14  13  12  11
    1   2   3   4   5   6   7   8   9   10

tracks:
  course: { from: 1, to: 100 }

links:
  ladder: { 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 }
  chute: { 16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78 }

sources:
  layout: Althoen, King and Schilling, Mathematical Gazette 77 (1993)
