#include "base/Names.h"

#include <QRegularExpression>

namespace palanca {

QString asFileName(const QString& name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_-]+)");
    const QString plain = QString(name).replace(unsafe, " ").left(60).simplified();
    return plain.isEmpty() ? "_" : plain;
}

QString numberedName(const QString& name, QChar separator, int number) {
    return number == 1 ? name : name + separator + QString::number(number);
}

} // namespace palanca
