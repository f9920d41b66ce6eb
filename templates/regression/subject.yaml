id: regression
title: Goodness of fit in regression
