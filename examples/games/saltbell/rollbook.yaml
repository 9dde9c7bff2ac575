title: Saltbell
description: A small game about bell-ringers who hold back the tide.
colours: {accent: "#35589c", page: steelblue}
