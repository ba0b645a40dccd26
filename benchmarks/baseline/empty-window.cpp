// The least that a program like Palanca could be: a Qt window with an OpenGL viewport, in green.

#include <QApplication>
#include <QBoxLayout>
#include <QOpenGLFunctions>
#include <QOpenGLWindow>
#include <QWidget>

class GreenViewport : public QOpenGLWindow {
    void paintGL() override {
        context()->functions()->glClearColor(0, 1, 0, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
};

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QWidget window;
    (new QVBoxLayout(&window))->addWidget(QWidget::createWindowContainer(new GreenViewport));
    window.resize(1366, 768);
    window.showMaximized();
    return QApplication::exec();
}
