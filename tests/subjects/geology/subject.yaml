title: Rock strata
uses: []
