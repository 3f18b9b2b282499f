import { Flex, Table, Typography } from "antd";
import { columns, useLog } from "./state";

export default function Page() {
  const log = useLog();
  return (
    <Flex component="main" vertical gap="middle">
      <Typography.Title>Audit log</Typography.Title>
      <Table rowKey="id" dataSource={log.rows} columns={columns.map(({ key, title }) => ({ dataIndex: key, title }))} pagination={{ current: log.page, total: log.total, onChange: log.setPage, showTotal: () => log.showing }} />
    </Flex>
  );
}
