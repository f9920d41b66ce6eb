id: mechanics
title: Forces and motion
uses: []
