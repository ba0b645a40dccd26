#include "palanca.h"
struct Game {
    List<Box, 8> boxes;
};
const float PUSH_0 = 50;   // [0..100] px/s
const float PUSH_1 = 50;   // [0..100] px/s
const float PUSH_2 = 50;   // [0..100] px/s
const float PUSH_3 = 50;   // [0..100] px/s
const float PUSH_4 = 50;   // [0..100] px/s
const float PUSH_5 = 50;   // [0..100] px/s
const float PUSH_6 = 50;   // [0..100] px/s
const float PUSH_7 = 50;   // [0..100] px/s
const float PUSH_8 = 50;   // [0..100] px/s
const float PUSH_9 = 50;   // [0..100] px/s
const float PUSH_10 = 50;  // [0..100] px/s
const float PUSH_11 = 50;  // [0..100] px/s
const float PUSH_12 = 50;  // [0..100] px/s
const float PUSH_13 = 50;  // [0..100] px/s
const float PUSH_14 = 50;  // [0..100] px/s
const float PUSH_15 = 50;  // [0..100] px/s
const float PUSH_16 = 50;  // [0..100] px/s
const float PUSH_17 = 50;  // [0..100] px/s
const float PUSH_18 = 50;  // [0..100] px/s
const float PUSH_19 = 50;  // [0..100] px/s
const float PUSH_20 = 50;  // [0..100] px/s
const float PUSH_21 = 50;  // [0..100] px/s
const float PUSH_22 = 50;  // [0..100] px/s
const float PUSH_23 = 50;  // [0..100] px/s
const float PUSH_24 = 50;  // [0..100] px/s
const float PUSH_25 = 50;  // [0..100] px/s
const float PUSH_26 = 50;  // [0..100] px/s
const float PUSH_27 = 50;  // [0..100] px/s
const float PUSH_28 = 50;  // [0..100] px/s
const float PUSH_29 = 50;  // [0..100] px/s
const float PUSH_30 = 50;  // [0..100] px/s
const float PUSH_31 = 50;  // [0..100] px/s
const float PUSH_32 = 50;  // [0..100] px/s
const float PUSH_33 = 50;  // [0..100] px/s
const float PUSH_34 = 50;  // [0..100] px/s
const float PUSH_35 = 50;  // [0..100] px/s
const float PUSH_36 = 50;  // [0..100] px/s
const float PUSH_37 = 50;  // [0..100] px/s
const float PUSH_38 = 50;  // [0..100] px/s
const float PUSH_39 = 50;  // [0..100] px/s
const float PUSH_40 = 50;  // [0..100] px/s
const float PUSH_41 = 50;  // [0..100] px/s
const float PUSH_42 = 50;  // [0..100] px/s
const float PUSH_43 = 50;  // [0..100] px/s
const float PUSH_44 = 50;  // [0..100] px/s
const float PUSH_45 = 50;  // [0..100] px/s
const float PUSH_46 = 50;  // [0..100] px/s
const float PUSH_47 = 50;  // [0..100] px/s
const float PUSH_48 = 50;  // [0..100] px/s
const float PUSH_49 = 50;  // [0..100] px/s
const float PUSH_50 = 50;  // [0..100] px/s
const float PUSH_51 = 50;  // [0..100] px/s
const float PUSH_52 = 50;  // [0..100] px/s
const float PUSH_53 = 50;  // [0..100] px/s
const float PUSH_54 = 50;  // [0..100] px/s
const float PUSH_55 = 50;  // [0..100] px/s
const float PUSH_56 = 50;  // [0..100] px/s
const float PUSH_57 = 50;  // [0..100] px/s
const float PUSH_58 = 50;  // [0..100] px/s
const float PUSH_59 = 50;  // [0..100] px/s
const float PUSH_60 = 50;  // [0..100] px/s
const float PUSH_61 = 50;  // [0..100] px/s
const float PUSH_62 = 50;  // [0..100] px/s
const float PUSH_63 = 50;  // [0..100] px/s
const float PUSH_64 = 50;  // [0..100] px/s
const float PUSH_65 = 50;  // [0..100] px/s
const float PUSH_66 = 50;  // [0..100] px/s
const float PUSH_67 = 50;  // [0..100] px/s
const float PUSH_68 = 50;  // [0..100] px/s
const float PUSH_69 = 50;  // [0..100] px/s
const float PUSH_70 = 50;  // [0..100] px/s
const float PUSH_71 = 50;  // [0..100] px/s
const float PUSH_72 = 50;  // [0..100] px/s
const float PUSH_73 = 50;  // [0..100] px/s
const float PUSH_74 = 50;  // [0..100] px/s
const float PUSH_75 = 50;  // [0..100] px/s
const float PUSH_76 = 50;  // [0..100] px/s
const float PUSH_77 = 50;  // [0..100] px/s
const float PUSH_78 = 50;  // [0..100] px/s
const float PUSH_79 = 50;  // [0..100] px/s
const float PUSH_80 = 50;  // [0..100] px/s
const float PUSH_81 = 50;  // [0..100] px/s
const float PUSH_82 = 50;  // [0..100] px/s
const float PUSH_83 = 50;  // [0..100] px/s
const float PUSH_84 = 50;  // [0..100] px/s
const float PUSH_85 = 50;  // [0..100] px/s
const float PUSH_86 = 50;  // [0..100] px/s
const float PUSH_87 = 50;  // [0..100] px/s
const float PUSH_88 = 50;  // [0..100] px/s
const float PUSH_89 = 50;  // [0..100] px/s
const float PUSH_90 = 50;  // [0..100] px/s
const float PUSH_91 = 50;  // [0..100] px/s
const float PUSH_92 = 50;  // [0..100] px/s
const float PUSH_93 = 50;  // [0..100] px/s
const float PUSH_94 = 50;  // [0..100] px/s
const float PUSH_95 = 50;  // [0..100] px/s
const float PUSH_96 = 50;  // [0..100] px/s
const float PUSH_97 = 50;  // [0..100] px/s
const float PUSH_98 = 50;  // [0..100] px/s
const float PUSH_99 = 50;  // [0..100] px/s
const float PUSH_100 = 50; // [0..100] px/s
const float PUSH_101 = 50; // [0..100] px/s
const float PUSH_102 = 50; // [0..100] px/s
const float PUSH_103 = 50; // [0..100] px/s
const float PUSH_104 = 50; // [0..100] px/s
const float PUSH_105 = 50; // [0..100] px/s
const float PUSH_106 = 50; // [0..100] px/s
const float PUSH_107 = 50; // [0..100] px/s
const float PUSH_108 = 50; // [0..100] px/s
const float PUSH_109 = 50; // [0..100] px/s
const float PUSH_110 = 50; // [0..100] px/s
const float PUSH_111 = 50; // [0..100] px/s
const float PUSH_112 = 50; // [0..100] px/s
const float PUSH_113 = 50; // [0..100] px/s
const float PUSH_114 = 50; // [0..100] px/s
const float PUSH_115 = 50; // [0..100] px/s
const float PUSH_116 = 50; // [0..100] px/s
const float PUSH_117 = 50; // [0..100] px/s
const float PUSH_118 = 50; // [0..100] px/s
const float PUSH_119 = 50; // [0..100] px/s
const float PUSH_120 = 50; // [0..100] px/s
const float PUSH_121 = 50; // [0..100] px/s
const float PUSH_122 = 50; // [0..100] px/s
const float PUSH_123 = 50; // [0..100] px/s
const float PUSH_124 = 50; // [0..100] px/s
const float PUSH_125 = 50; // [0..100] px/s
const float PUSH_126 = 50; // [0..100] px/s
const float PUSH_127 = 50; // [0..100] px/s
const float PUSH_128 = 50; // [0..100] px/s
const float PUSH_129 = 50; // [0..100] px/s
const float PUSH_130 = 50; // [0..100] px/s
const float PUSH_131 = 50; // [0..100] px/s
const float PUSH_132 = 50; // [0..100] px/s
const float PUSH_133 = 50; // [0..100] px/s
const float PUSH_134 = 50; // [0..100] px/s
const float PUSH_135 = 50; // [0..100] px/s
const float PUSH_136 = 50; // [0..100] px/s
const float PUSH_137 = 50; // [0..100] px/s
const float PUSH_138 = 50; // [0..100] px/s
const float PUSH_139 = 50; // [0..100] px/s
const float PUSH_140 = 50; // [0..100] px/s
const float PUSH_141 = 50; // [0..100] px/s
const float PUSH_142 = 50; // [0..100] px/s
const float PUSH_143 = 50; // [0..100] px/s
const float PUSH_144 = 50; // [0..100] px/s
const float PUSH_145 = 50; // [0..100] px/s
const float PUSH_146 = 50; // [0..100] px/s
const float PUSH_147 = 50; // [0..100] px/s
const float PUSH_148 = 50; // [0..100] px/s
const float PUSH_149 = 50; // [0..100] px/s

// Pushes each box along, and back to the start.
void rule0(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({0, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(0) * PUSH_0 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 0);
    }
}

// Pushes each box along, and back to the start.
void rule1(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({1, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(1) * PUSH_1 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 1);
    }
}

// Pushes each box along, and back to the start.
void rule2(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({2, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(2) * PUSH_2 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 2);
    }
}

// Pushes each box along, and back to the start.
void rule3(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({3, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(3) * PUSH_3 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 3);
    }
}

// Pushes each box along, and back to the start.
void rule4(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({4, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(4) * PUSH_4 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 4);
    }
}

// Pushes each box along, and back to the start.
void rule5(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({5, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(5) * PUSH_5 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 5);
    }
}

// Pushes each box along, and back to the start.
void rule6(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({6, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(6) * PUSH_6 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 6);
    }
}

// Pushes each box along, and back to the start.
void rule7(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({7, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(7) * PUSH_7 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 7);
    }
}

// Pushes each box along, and back to the start.
void rule8(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({8, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(8) * PUSH_8 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 8);
    }
}

// Pushes each box along, and back to the start.
void rule9(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({9, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(9) * PUSH_9 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 9);
    }
}

// Pushes each box along, and back to the start.
void rule10(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({10, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(10) * PUSH_10 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 10);
    }
}

// Pushes each box along, and back to the start.
void rule11(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({11, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(11) * PUSH_11 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 11);
    }
}

// Pushes each box along, and back to the start.
void rule12(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({12, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(12) * PUSH_12 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 12);
    }
}

// Pushes each box along, and back to the start.
void rule13(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({13, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(13) * PUSH_13 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 13);
    }
}

// Pushes each box along, and back to the start.
void rule14(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({14, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(14) * PUSH_14 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 14);
    }
}

// Pushes each box along, and back to the start.
void rule15(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({15, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(15) * PUSH_15 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 15);
    }
}

// Pushes each box along, and back to the start.
void rule16(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({16, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(16) * PUSH_16 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 16);
    }
}

// Pushes each box along, and back to the start.
void rule17(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({17, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(17) * PUSH_17 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 17);
    }
}

// Pushes each box along, and back to the start.
void rule18(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({18, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(18) * PUSH_18 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 18);
    }
}

// Pushes each box along, and back to the start.
void rule19(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({19, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(19) * PUSH_19 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 19);
    }
}

// Pushes each box along, and back to the start.
void rule20(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({20, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(20) * PUSH_20 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 20);
    }
}

// Pushes each box along, and back to the start.
void rule21(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({21, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(21) * PUSH_21 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 21);
    }
}

// Pushes each box along, and back to the start.
void rule22(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({22, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(22) * PUSH_22 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 22);
    }
}

// Pushes each box along, and back to the start.
void rule23(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({23, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(23) * PUSH_23 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 23);
    }
}

// Pushes each box along, and back to the start.
void rule24(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({24, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(24) * PUSH_24 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 24);
    }
}

// Pushes each box along, and back to the start.
void rule25(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({25, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(25) * PUSH_25 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 25);
    }
}

// Pushes each box along, and back to the start.
void rule26(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({26, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(26) * PUSH_26 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 26);
    }
}

// Pushes each box along, and back to the start.
void rule27(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({27, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(27) * PUSH_27 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 27);
    }
}

// Pushes each box along, and back to the start.
void rule28(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({28, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(28) * PUSH_28 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 28);
    }
}

// Pushes each box along, and back to the start.
void rule29(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({29, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(29) * PUSH_29 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, 29);
    }
}
void update(Game& game, const Input& input) {
    rule0(game, input);
    rule1(game, input);
    rule2(game, input);
    rule3(game, input);
    rule4(game, input);
    rule5(game, input);
    rule6(game, input);
    rule7(game, input);
    rule8(game, input);
    rule9(game, input);
    rule10(game, input);
    rule11(game, input);
    rule12(game, input);
    rule13(game, input);
    rule14(game, input);
    rule15(game, input);
    rule16(game, input);
    rule17(game, input);
    rule18(game, input);
    rule19(game, input);
    rule20(game, input);
    rule21(game, input);
    rule22(game, input);
    rule23(game, input);
    rule24(game, input);
    rule25(game, input);
    rule26(game, input);
    rule27(game, input);
    rule28(game, input);
    rule29(game, input);
}
void draw(const Game& game, Canvas& canvas) {
    for (Box box : game.boxes) canvas.box(box, WHITE);
}
void inspect(const Game& game, Inspector& show) {
    for (Box box : game.boxes) show.box("box", box);
}
