title: Savings
questions: [interest, fund-fit]
