#include "kit/look/Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace palanca {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QPalette::ColorRole role)
        : m_name(std::move(name)), m_role(role) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_role); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color =
            mode == QIcon::Disabled ? QColor(150, 152, 158) : QApplication::palette().color(m_role);
        const QString key = QString("icon %1 %2 %3").arg(m_name, color.name()).arg(size.width());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap)) return pixmap;

        QFile file(":/look/icons/" + m_name + ".svg");
        file.open(QIODevice::ReadOnly);
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(withCurrentColor(file.readAll(), color)).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    QPalette::ColorRole m_role;
};

} // namespace

QIcon themedIcon(const QString& name, QPalette::ColorRole role) {
    return QIcon(new ThemedIconEngine(name, role));
}

/// Given the file, QIcon would load every image plugin and draw it at several sizes.
QIcon programIcon() {
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QString(":/look/palanca.svg")).render(&painter);
    painter.end();
    return pixmap;
}

QByteArray withCurrentColor(QByteArray svg, const QColor& color) {
    return svg.replace("currentColor", color.name().toLatin1());
}

} // namespace palanca
