title: Exam scores
uses: []
