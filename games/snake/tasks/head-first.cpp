#include "palanca.h"

List<int> fromTheHead() {
    List<int> snake = {7, 6, 5, 4};
    for (int i = 1; i < snake.size(); i++) {
        snake[i] = snake[i - 1];
    }
    return snake;
}

void draw(Canvas& canvas) {
    for (int column : fromTheHead())
        canvas.box({column * 50, 160, 46, 46}, {150, 226, 84, 90});
}
