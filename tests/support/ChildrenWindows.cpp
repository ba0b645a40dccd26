#include "support/Children.h"

#include <QStringList>

#include <memory>

#include <windows.h>

#include <psapi.h>
#include <tlhelp32.h>

namespace palanca::test {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle opened(DWORD id) { return {OpenProcess(PROCESS_ALL_ACCESS, FALSE, id), CloseHandle}; }

QList<PROCESSENTRY32W> allProcesses() {
    QList<PROCESSENTRY32W> all;
    const Handle list(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0), CloseHandle);
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    for (bool found = Process32FirstW(list.get(), &entry); found;
         found = Process32NextW(list.get(), &entry))
        all << entry;
    return all;
}

QString nameOf(const PROCESSENTRY32W& entry) {
    return QString::fromWCharArray(entry.szExeFile).chopped(4);
}

} // namespace

QList<ChildProcess> childProcesses() {
    QList<ChildProcess> children;
    for (const PROCESSENTRY32W& entry : allProcesses()) {
        if (entry.th32ParentProcessID != GetCurrentProcessId() || nameOf(entry) == "conhost")
            continue;
        const DWORD priority = GetPriorityClass(opened(entry.th32ProcessID).get());
        children << ChildProcess{int(entry.th32ProcessID), true,
                                 priority == BELOW_NORMAL_PRIORITY_CLASS ? 10 : 0};
    }
    return children;
}

QMap<int, QString> compilers() {
    QMap<int, QString> found;
    for (const PROCESSENTRY32W& entry : allProcesses())
        if (QStringList{"g++", "cc1plus", "as", "ld"}.contains(nameOf(entry)))
            found[int(entry.th32ProcessID)] = nameOf(entry);
    return found;
}

void killProcess(int id) { TerminateProcess(opened(DWORD(id)).get(), 1); }

int peakMemoryMiB(int id) {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(opened(DWORD(id)).get(), &memory, sizeof memory);
    return int(memory.PeakWorkingSetSize >> 20);
}

} // namespace palanca::test
