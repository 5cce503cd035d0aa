// The files in solutions/, as text. Vitest goes by `?raw`, and esbuild by the import attribute.

import blockJava from '../../solutions/block/Solution.java?raw' with { type: 'text' };
import blockKotlin from '../../solutions/block/Solution.kt?raw' with { type: 'text' };
import blockCpp from '../../solutions/block/solution.cpp?raw' with { type: 'text' };
import blockJavaScript from '../../solutions/block/solution.js?raw' with { type: 'text' };
import blockPython from '../../solutions/block/solution.py?raw' with { type: 'text' };
import ricochetJava from '../../solutions/ricochet/Solution.java?raw' with { type: 'text' };
import ricochetKotlin from '../../solutions/ricochet/Solution.kt?raw' with { type: 'text' };
import ricochetCpp from '../../solutions/ricochet/solution.cpp?raw' with { type: 'text' };
import ricochetJavaScript from '../../solutions/ricochet/solution.js?raw' with { type: 'text' };
import ricochetPython from '../../solutions/ricochet/solution.py?raw' with { type: 'text' };

export const SOURCES = {
  ricochet: {
    python: ricochetPython,
    javascript: ricochetJavaScript,
    kotlin: ricochetKotlin,
    java: ricochetJava,
    cpp: ricochetCpp,
  },
  block: {
    python: blockPython,
    javascript: blockJavaScript,
    kotlin: blockKotlin,
    java: blockJava,
    cpp: blockCpp,
  },
};
