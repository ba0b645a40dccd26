#include "SetCommand.h"

#include "engine/run/Assignment.h"
#include "system/Encoding.h"
#include "system/Files.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <limits>

namespace palanca {

QString SetCommand::summary() const {
    return tr("Rewrite constants in a file, as a slider would.");
}

Command::Syntax SetCommand::syntax() const {
    return {tr("FILE NAME=VALUE…"), 2, std::numeric_limits<int>::max()};
}

ExitStatus SetCommand::run(const QCommandLineParser& call, Language /*language*/) {
    const QString path = call.positionalArguments().at(0);
    const Result<QByteArray> before = Files::read(path);
    if (!before) return fail(before.error());

    // In any narrow encoding the code is ASCII, so the bytes are rewritten as they are. A wide
    // one goes to UTF-8 and back, with its byte-order mark as one more character.
    const auto wide = wideEncodingOf(*before);
    const std::string source =
        wide ? QString(
                   QStringDecoder(*wide, QStringConverter::Flag::ConvertInitialBom).decode(*before))
                   .toStdString()
             : before->toStdString();
    const auto encoded = [wide](const std::string& text) -> QByteArray {
        if (!wide) return QByteArray::fromStdString(text);
        QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
        return QStringEncoder(*wide).encode(QString(utf8.decode(QByteArrayView(text))));
    };
    if (encoded(source) != *before) return fail({tr("“%1” is not a text file.").arg(path)});

    const Result<Assignments> assignments =
        Assignment::parseAll(call.positionalArguments().mid(1), findConstants(source));
    if (!assignments) return fail(assignments.error());
    const QByteArray after = encoded(withValues(source, *assignments));
    if (after == *before) return ExitStatus::Fine;
    const Failure failure = Files::write(path, after);
    return failure ? fail(*failure) : ExitStatus::Fine;
}

} // namespace palanca
