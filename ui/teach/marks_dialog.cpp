#include "ui/course/course.h"
#include "ui/documents/mark_sheet.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tables.h"

#include <QTabWidget>

namespace ql {

namespace {

class MarkModel final : public QAbstractTableModel {
public:
    MarkModel(MarkTable table, QObject* parent) : QAbstractTableModel(parent), table_(std::move(table)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.headings.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const QVariant& cell = table_.rows[index.row()][index.column()];
        if (role == Qt::TextAlignmentRole) {
            return (Qt::AlignVCenter | (cell.typeId() == QMetaType::QString ? Qt::AlignLeft : Qt::AlignHCenter))
                .toInt();
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        if (!cell.isValid()) {
            return "–";
        }
        return cell.typeId() == QMetaType::Double ? percentText(cell.toDouble()) : cell;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? table_.headings[section] : QVariant();
    }

private:
    MarkTable table_;
};

QTableView* viewOf(const MarkTable& table) {
    auto* view = new QTableView;
    view->setObjectName("marks");
    view->setAccessibleName(table.title);
    view->setModel(new MarkModel(table, view));
    styleAsReport(*view);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    view->horizontalHeader()->setResizeContentsPrecision(100);
    view->horizontalHeader()->setStretchLastSection(true);
    view->ensurePolished();
    for (int column = 0; column + 1 < table.headings.size(); ++column) {
        view->resizeColumnToContents(column);
        view->setColumnWidth(column, std::min(view->columnWidth(column) + 8, zoomed(320)));
    }
    if (table.headings.size() <= 3) { // These hold whole sentences.
        view->verticalHeader()->setDefaultSectionSize(zoomed(46));
    }
    return view;
}

void showMarks(QWidget* parent, const QList<MarkTable>& tables) {
    QDialog* dialog = parts::dialog(parent, "marksDialog", Text::tr("Marks"));
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(dialog->windowTitle());
    for (const MarkTable& table : tables) {
        tabs->addTab(viewOf(table), QString("%1 (%2)").arg(table.title, countText(table.rows.size())));
    }
    QPushButton* save = parts::button("exportMarks", [] { return Text::tr("Export as .xlsx…"); }, "primary");
    QPushButton* close = parts::button("close", [] { return Text::tr("Close"); });
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(save, &QPushButton::clicked, dialog, [dialog, tables] {
        askAndSave(dialog, Text::tr("Marks"), {"Excel", "xlsx"},
                   [tables](const QString& path) { writeWorkbook(path, tables); });
    });
    const bool isEmpty = tables.front().rows.isEmpty();
    save->setEnabled(!isEmpty);
    tabs->setCurrentIndex(isEmpty ? tabs->count() - 1 : 0);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(
        parts::paragraph(
            "muted",
            [isEmpty] {
                return isEmpty ? Text::tr("No hand-in was found. Students save one with “Hand in” on the start page.")
                               : Text::tr("This is practice, not a secure exam: the app can show students the "
                                          "solutions. Free texts are not marked.");
            }),
        1);
    bottom->addWidget(save);
    bottom->addWidget(close);
    auto* column = parts::layOut<QVBoxLayout>(dialog, spacing::large, spacing::medium);
    column->addWidget(tabs, 1);
    column->addLayout(bottom);
    dialog->resize(parent->window()->size() * 0.9);
    dialog->open();
}

} // namespace

void markHandIns(Course& course, QWidget* parent) {
    askForFolder(parent, Text::tr("The folder with the hand-ins"), [&course, parent](const QString& folder) {
        const auto tables = std::make_shared<QList<MarkTable>>();
        runJob(
            parent, Text::tr("Marks"),
            [tables, folder, lessons = course.lessons()](const JobReport& report) {
                *tables = markTables(markFolder(folder, lessons, report));
            },
            [tables, parent] { showMarks(parent, *tables); });
    });
}

} // namespace ql
