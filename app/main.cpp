#include "ConstantsCommand.h"
#include "ListCommand.h"
#include "PlaytestCommand.h"
#include "RunCommand.h"
#include "SetCommand.h"
#include "base/Languages.h"

#include <QGuiApplication>

using namespace palanca;

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication application(argc, argv);
    QStringList arguments = application.arguments().mid(1);
    const Language language = arguments.contains("es") ? Language::Spanish : Language::English;
    ListCommand list;
    ConstantsCommand constants;
    SetCommand set;
    RunCommand run;
    PlaytestCommand playtest;
    for (Command* command :
         std::initializer_list<Command*>{&list, &constants, &set, &run, &playtest})
        if (command->name() == arguments.value(0))
            return int(command->execute(arguments.mid(1), language));
    return 2;
}
