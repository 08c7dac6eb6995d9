/* List models of records: each is a GListStore of QpListItem, kept in step with a level. */
#pragma once

#include "document/record-path.h"
#include "tools/list-item.h"

/*
 * Makes the store list a level's records of one type: its own, and then those of its libraries. A
 * record keeps its item when it is edited, and when records are added or removed around it.
 */
void qp_record_list_update(GListStore *store, const QpLevel *level, const QpRecordType *type);

/*
 * The same, but lists at most `limit` records, and returns how many there are in all. Use this in
 * place of a GtkSliceListModel, which replaces every row that follows a change.
 */
guint qp_record_list_update_first(GListStore *store, const QpLevel *level, const QpRecordType *type,
                                  guint limit);

/* The same for an array of QpRecord that need not be in a level. Their items have no path. */
void qp_record_list_set(GListStore *store, const GPtrArray *records);

/* Both return NULL if `item` is NULL. */
const QpRecord *qp_record_list_item_record(QpListItem *item);
const QpRecordPath *qp_record_list_item_path(QpListItem *item);

/* Returns the position of a record in the list, or -1. */
int qp_record_list_find(GListStore *store, const QpRecord *record);
