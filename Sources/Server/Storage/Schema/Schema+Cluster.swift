extension Schema {
  /// What the servers on one PostgreSQL database must agree on.
  static let cluster: StaticString = """
    -- `socket` names where a server listens, on which machine, and `started` is that machine's uptime.
    CREATE TABLE servers (
      id string PRIMARY KEY, address string NOT NULL, socket string NOT NULL,
      started BIGINT NOT NULL, expires TIMESTAMPTZ NOT NULL) WITH (fillfactor = 10);
    -- A lease lasts as long as its server's row, so one renewal keeps all of a server's leases.
    CREATE TABLE leases (
      name string PRIMARY KEY, server string NOT NULL REFERENCES servers ON DELETE CASCADE,
      epoch BIGSERIAL UNIQUE);
    CREATE INDEX leases_by_server ON leases (server);

    -- The locks keep the leases from moving until the transaction has ended.
    CREATE FUNCTION require_leases(epochs BIGINT[]) RETURNS void LANGUAGE plpgsql AS $$
      DECLARE found_count BIGINT;
      BEGIN
        PERFORM FROM leases WHERE epoch = ANY (epochs) FOR SHARE;
        GET DIAGNOSTICS found_count = ROW_COUNT;
        IF found_count < cardinality(epochs) THEN
          RAISE 'the lease has moved' USING ERRCODE = 'LB001';
        END IF;
      END $$;

    -- Which rows of who may do what each transaction changed, with no gap in the numbers.
    CREATE TABLE access_log (number BIGINT PRIMARY KEY, origin string NOT NULL, keys string NOT NULL);
    INSERT INTO access_log VALUES (0, '', '');
    """
}
