#include "ui/runs/examples.h"

#include "core/files/scenario_file.h"

#include <QDir>

namespace ql {

namespace {

QFileInfoList exampleFiles() {
    return QDir(":/lessons/examples").entryInfoList({"*.toml"}, QDir::Files, QDir::Name);
}

} // namespace

std::vector<Scenario> exampleScenarios() {
    std::vector<Scenario> scenarios;
    for (const QFileInfo& file : exampleFiles()) {
        scenarios.push_back(readScenario(file.filePath()));
    }
    return scenarios;
}

Scenario lunchRush() {
    return readScenario(exampleFiles().front().filePath());
}

} // namespace ql
