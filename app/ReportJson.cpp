#include "ReportJson.h"

#include "runtime/numbers/Numbers.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace palanca {
namespace {

QString jsonNumber(double value) {
    return std::isfinite(value) ? QString::fromStdString(formatGameNumber(value)) : "null";
}

QString jsonBoxes(const std::vector<Rect>& boxes) {
    QStringList items;
    for (const Rect& box : boxes)
        items << QString("[%1,%2,%3,%4]")
                     .arg(jsonNumber(box.x), jsonNumber(box.y), jsonNumber(box.width),
                          jsonNumber(box.height));
    return '[' + items.join(',') + ']';
}

} // namespace

QString jsonString(const std::string& text) {
    const QByteArray array =
        QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.sliced(1, array.size() - 2));
}

QString reportJson(Tick tick, const Report& report, const QString& game) {
    QStringList numbers;
    for (const Report::Number& number : report.numbers)
        numbers << jsonString(number.name) + ':' + jsonNumber(number.value);
    QStringList boxes;
    for (const Report::Boxes& group : report.boxes)
        boxes << jsonString(group.name) + ':' + jsonBoxes(group.boxes);
    return QString(R"({"tick":%1,"scene":%2,"numbers":{%3},"boxes":{%4}%5})")
        .arg(QString::number(tick), jsonString(report.scene), numbers.join(','), boxes.join(','),
             game.isEmpty() ? QString() : ",\"game\":" + game);
}

} // namespace palanca
